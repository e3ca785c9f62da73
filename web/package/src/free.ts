// Free moves, as in KAMI: a move repaints any patch.

import type * as records from "../wasm/flood/records.js";
import { bytesOf, DRAWING, listening, READING } from "./boards.js";
import type { Drawing, Input, Label, Reading, Searching } from "./boards.js";
import { checkedOptions, jsonOf, settingsOf, textOf, type Settings } from "./options.js";
import { run } from "./pool.js";

export type { FreeAnalysis, FreeAnswer, FreeMove, FreeReview } from "../wasm/flood/records.js";

/** Rows and columns count from 1, and a graph's nodes from 0. */
export type Move = { row?: number; column?: number; node?: number; color: Label };

/** The moves, or one text such as `"2,3,b 1,1,a"`. */
export type Moves = string | readonly (Move | string)[];

export interface Options extends Omit<Reading, "start"> {
  /** The color that the board must end in. By default any will do. */
  target?: Label;
}

const OPTIONS = [...READING.filter((name) => name !== "start"), "target" as const];

function forFreeMoves(settings: Settings, moves?: Moves): Settings {
  if (moves === undefined) return { ...settings, free: "true" };
  return {
    ...settings,
    free: "true",
    moves: Array.isArray(moves) ? jsonOf(moves, "moves") : textOf(moves, "moves"),
  };
}

/** Finds a shortest solution and proves it. At a limit it gives the best found, with `optimal` false. */
export async function solve(
  board: Input,
  options: Options & Searching & { stats?: boolean } = {},
): Promise<records.FreeAnswer> {
  const settings = forFreeMoves(settingsOf(options, [...OPTIONS, "onProgress", "stats"]));
  return run("flood.solveFree", [await bytesOf(board), settings], listening(options));
}

/** Gives a hint, and the length of the shortest game after each move that joins patches. */
export async function analyze(board: Input, options: Options = {}): Promise<records.FreeAnalysis> {
  const settings = forFreeMoves(settingsOf(options, OPTIONS));
  return run("flood.analyzeFree", [await bytesOf(board), settings], listening(options));
}

/** Finds the moves that made the game longer. */
export async function review(board: Input, moves: Moves, options: Options = {}): Promise<records.FreeReview> {
  const settings = forFreeMoves(settingsOf(options, OPTIONS), moves);
  return run("flood.reviewFree", [await bytesOf(board), settings], listening(options));
}

/** Checks whether moves finish a board. */
export async function verify(board: Input, moves: Moves, options: Options = {}): Promise<records.Verdict> {
  const settings = forFreeMoves(settingsOf(options, OPTIONS), moves ?? null);
  return run("flood.verifyFree", [await bytesOf(board), settings], listening(options));
}

/** The bytes of a picture of the `moves`, or else of a shortest solution. */
export async function render(
  board: Input,
  options: Options & Drawing & { moves?: Moves } = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { moves, ...others } = checkedOptions(options);
  const settings = forFreeMoves({ to: "svg", ...settingsOf(others, [...OPTIONS, ...DRAWING]) }, moves);
  return (await run("flood.render", [await bytesOf(board), settings], listening(options))).slice();
}
