// The library: every game that was begun in this browser, each in a record of its own, so that tabs
// with different games never write to the same one.

import { signal } from "@preact/signals";
import type { Board, GameState, SavedGame } from "../../engine";
import * as storage from "../../storage";
import { isSame } from "../boards";

const START = "game.";

export interface Result {
  cellsLeft: number;
  isWon: boolean;
  /** The length of the shortest solution found. */
  par: number;
  isParProved: boolean;
}

export interface DatedGame extends SavedGame {
  /** The date, if it is a daily board. */
  day?: string;
}

export interface KeptGame extends DatedGame {
  id: string;
  /** Rises with each change by the player, which shows a tab that another has played on. */
  revision: number;
  /** In milliseconds since 1970. */
  playedAt: number;
  result: Result;
}

/** The game's own rules are checked only when it is opened, since that is too slow for a whole library. */
function hasShape({ id, revision, playedAt, result, board, moves, at, day = "" }: KeptGame): boolean {
  const numbers = [revision, playedAt, at, result?.cellsLeft, result?.par, board?.width];
  return (
    [id, day].every((text) => typeof text === "string") &&
    numbers.every(Number.isFinite) &&
    [moves, board.cells, board.labels].every(Array.isArray)
  );
}

const KIND: storage.Kind<KeptGame> = {
  name: "game",
  version: 2,
  read: (record) => {
    if (!hasShape(record as unknown as KeptGame)) throw new Error("part of it is missing or garbled");
    return record as unknown as KeptGame;
  },
};

/** Counts the changes to the library, by any tab. A view that reads it is drawn again after each. */
export const changes = signal(0);

/** By id, the games that did not fit in storage. They last until the page is closed, or there is room. */
const unstored = new Map<string, KeptGame>();

/** Calls `listener` when another tab changes the library. */
export function watch(listener: () => void): void {
  storage.watch(START, listener);
}

watch(storeWhatFits);

function storeWhatFits(): void {
  for (const [id, game] of unstored) if (storage.store(START + id, KIND, game)) unstored.delete(id);
  changes.value = changes.peek() + 1;
}

export function isStored(id: string): boolean {
  return !unstored.has(id);
}

export function resultOf({ cellsLeft, isWon, par }: GameState): Result {
  return { cellsLeft, isWon, par: par.best, isParProved: par.isProved };
}

export function isFinished({ result }: KeptGame): boolean {
  return result.cellsLeft === 0;
}

/** Whether a game of so many moves was finished in the proved minimum. */
export function isPerfect({ cellsLeft, par, isParProved }: Result, moves: number): boolean {
  return cellsLeft === 0 && isParProved && moves === par;
}

export function find(id: string): KeptGame | undefined {
  return unstored.get(id) ?? findStored(id);
}

/** An unreadable record stays as it is, since a later release may have written it. */
export function findStored(id: string): KeptGame | undefined {
  try {
    return storage.read(START + id, KIND);
  } catch {
    return undefined;
  }
}

export function ids(): string[] {
  return [...new Set([...storage.keysAfter(START), ...unstored.keys()])];
}

/** The last played comes first. */
export function all(): KeptGame[] {
  return ids()
    .flatMap((id) => find(id) ?? [])
    .sort((one, other) => other.playedAt - one.playedAt);
}

export function onBoard(board: Board): KeptGame[] {
  return all().filter((game) => isSame(game.board, board));
}

export function put(game: KeptGame): void {
  unstored.set(game.id, game);
  storeWhatFits();
}

export function remove(id: string): void {
  storage.remove(START + id);
  unstored.delete(id);
  storeWhatFits();
}
