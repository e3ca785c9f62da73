// The board being painted or corrected. Unlike a game's, it may have labels that no cell uses, and
// it may break the rules for a while, as with a start on a hole.

import { computed, signal } from "@preact/signals";
import { wasm, type Board, type SavedGame } from "../../engine";
import { settings } from "../../settings";
import { loadForTab, storeForTab, type Kind } from "../../storage";
import { sentence } from "../../ui/messages";
import type { Stroke } from "../board/useStrokes";
import { checked, heightOf, HOLE, inspect, positionAfter, unplayed } from "../boards";

/** Each step holds a whole board, so the oldest are dropped. */
const MAX_UNDO = 100;

interface Edited {
  board: Board;
  /** The game that it was read from, with its moves and limit. An edit makes it another game. */
  source?: SavedGame;
  /** The cells of a screenshot whose color was guessed, and that the player has not yet checked. */
  doubtful?: number[];
}

export const edited = signal<Edited>({ board: blank(12, 12) });
export const undoSteps = signal<Edited[]>([]);

function blank(width: number, height: number): Board {
  const cells = Array<number>(width * height).fill(0);
  return { width, cells, labels: [..."123456"], start: 0, diagonal: false, wrap: false, shades: undefined };
}

const DRAFT: Kind<Edited> = {
  name: "painted board",
  version: 2,
  read: (record) => {
    const { board, source, doubtful } = record as unknown as Edited;
    // Each of these throws if what was stored is damaged. The rules are left out, since a draft may break them.
    const cells = board.cells.map((cell) => (cell === HOLE ? 0 : cell));
    checked(unplayed({ ...board, cells, wrap: false, target: undefined }));
    if (source) checked(source);
    wasm.swatches(board);
    return { board, source, doubtful: doubtful?.filter((cell) => cell < board.cells.length) };
  },
};

export function loadEditedBoard(): void {
  edited.value = loadForTab("draft", DRAFT) ?? edited.value;
}

/** The board as it stands, with only the colors that it uses, or else the rule that it breaks. */
export const editedBoard = computed<{ board?: Board; error?: string }>(() => {
  const { board } = edited.value;
  if (board.cells.every((cell) => cell === HOLE))
    return { error: "The board is all holes. Paint some cells." };
  try {
    return { board: checked(unplayed(board)).board };
  } catch (error) {
    const hasIslands = sentence(error).includes("island");
    return {
      error: hasIslands
        ? "One flood cannot reach every part of this board. Join the parts, or turn on Free moves."
        : sentence(error),
    };
  }
});

/** A game that came with no move limit gets the player's own. */
export function asGame(): SavedGame {
  const { board, source } = edited.value;
  const game = source ?? unplayed(board);
  return game.limit.kind === "none" ? { ...game, limit: wasm.spareLimit(settings.value.spare) } : game;
}

/** Call this before a change. A whole stroke of the brush is one step. */
function markUndoStep(): void {
  if (undoSteps.value.at(-1) !== edited.value)
    undoSteps.value = [...undoSteps.value.slice(1 - MAX_UNDO), edited.value];
}

function update(next: Edited): void {
  edited.value = next;
  storeForTab("draft", DRAFT, next);
}

export function undo(): void {
  const steps = undoSteps.value.filter((step) => step !== edited.value);
  undoSteps.value = steps.slice(0, -1);
  update(steps.at(-1) ?? edited.value);
}

export function edit(some: Partial<Board>): void {
  markUndoStep();
  const { board, doubtful } = edited.value;
  update({ board: { ...board, ...some }, doubtful: some.cells ? undefined : doubtful });
}

export function acceptGuesses(): void {
  markUndoStep();
  update({ ...edited.value, doubtful: undefined });
}

/** `color` may be `HOLE`. */
export function beginStroke(color: number): Stroke {
  const [before, steps] = [edited.value, undoSteps.value];
  markUndoStep();
  const takeBack = (): void => {
    undoSteps.value = steps;
    update(before);
  };
  return { paint: (cell) => paint(cell, color), takeBack };
}

function paint(cell: number, color: number): void {
  const { board, doubtful } = edited.value;
  if (board.cells[cell] === color && !doubtful?.includes(cell)) return;
  update({
    board: { ...board, cells: board.cells.with(cell, color) },
    doubtful: doubtful?.filter((other) => other !== cell),
  });
}

export function clear(): void {
  const { board } = edited.value;
  edit({ ...blank(board.width, heightOf(board)), target: undefined });
}

/** Keeps the cells that still fit. */
export function resize(width: number, height: number): void {
  const old = edited.value.board;
  const kept = (column: number, row: number): number =>
    column < old.width ? (old.cells[row * old.width + column] ?? 0) : 0;
  const cells = Array.from({ length: width * height }, (_, cell) =>
    kept(cell % width, Math.floor(cell / width)),
  );
  const start =
    Math.min(Math.floor(old.start / old.width), height - 1) * width +
    Math.min(old.start % old.width, width - 1);
  edit({ width, cells, start });
}

/** Adds a color's name if the board uses names, and else a number. */
export function addColor(): void {
  const { labels } = edited.value.board;
  const numbers = Array.from({ length: labels.length + 1 }, (_, at) => `${at + 1}`);
  const own = wasm.swatches(edited.value.board);
  const names = own.every(({ label, name }) => label === name)
    ? wasm.swatches({ labels: numbers }).flatMap(({ name }) => name ?? [])
    : [];
  const isFree = (label: string): boolean =>
    !labels.some((used) => used === label || Number(used) === Number(label));
  const longer = [...labels, [...names, ...numbers].find(isFree)!];
  // The colors that are there keep their shades, and the new one gets a shade unlike them.
  const swatches = wasm.swatches({ labels: longer, shades: own.map(({ shade }) => shade) });
  edit({ labels: longer, shades: swatches.map(({ shade }) => shade) });
}

/** A game's board as it stands after its moves. Throws if it is not a game. */
export function boardAfter(source: SavedGame): Board {
  const [{ board }, { played }] = inspect(
    wasm.Game.open(source),
    (game) => [game.saved(), game.state()] as const,
  );
  return { ...board, cells: Array.from(positionAfter(board, played).colors) };
}

export function show(read: Edited): void {
  markUndoStep();
  update(read);
}
