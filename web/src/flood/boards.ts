// Small facts about boards, games and moves. `Board` and `SavedGame` are the libraries' records.

import { wasm, type Board, type Limit, type SavedGame } from "../engine";
import { counted } from "../ui/words";

/** What a board's `cells` has for a hole. */
export const HOLE = -1;
/** The most that a game may have. A move is its color, plus this times its cell if it is a free move. */
export const MAX_COLORS = 64;

export const colorOf = (move: number): number => move % MAX_COLORS;
export const cellOf = (move: number): number => Math.floor(move / MAX_COLORS);
export const freeMove = (cell: number, color: number): number => cell * MAX_COLORS + color;

export function heightOf({ cells, width }: Board): number {
  return cells.length / width;
}

export function placeOf({ width }: Board, cell: number): string {
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}

/** Such as "12×12 hexagons, 6 colors, edges wrap". */
export function describe(board: Board): string {
  const shape = board.shape ? ` ${board.shape.replace("mirrored-", "")}` : "";
  const parts = [`${board.width}×${heightOf(board)}${shape}`, counted(board.labels.length, "color")];
  return [...parts, board.diagonal && "corners touch", board.wrap && "edges wrap"].filter(Boolean).join(", ");
}

export function titleOf(board: Board, day?: string): string {
  return day ? `Daily board, ${day}` : board.free ? "Free moves" : "Flood";
}

/** For records that come from the libraries, whose keys are always in the same order. */
export function isSame<Value>(one: Value, other: Value): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function isAtSameMove(one: SavedGame, other: SavedGame): boolean {
  return one.at === other.at && isSame(one.moves, other.moves);
}

export function unplayed(board: Board, limit: Limit = { kind: "none" }): SavedGame {
  return { board, limit, moves: [], at: 0, best: [] };
}

/** Asks a game something, and frees it. */
export function inspect<Value>(game: wasm.Game, ask: (game: wasm.Game) => Value): Value {
  try {
    return ask(game);
  } finally {
    game.free();
  }
}

/** The game with its labels sorted and the unused ones dropped. Throws if it is not a game. */
export function checked(saved: SavedGame): SavedGame {
  return inspect(wasm.Game.open(saved), (game) => game.saved());
}

export interface Position {
  /** As a board's `cells`. */
  colors: ArrayLike<number>;
  /** With a fixed start, a 1 for each flooded cell. */
  flooded?: Uint8Array;
}

export function positionAfter(board: Board, moves: number[]): Position {
  if (board.free) return { colors: wasm.colorsAfter(board, moves) };
  const flooded = wasm.floodedAfter(board, moves);
  return { colors: board.cells.map((own, cell) => (flooded[cell] ? (moves.at(-1) ?? own) : own)), flooded };
}
