// Flood-It: each move recolors the patch that grows from the start. Every result has the keys of the
// command's JSON.

import type * as records from "../wasm/flood/records.js";
import { bytesOf, DRAWING, listening, READING } from "./boards.js";
import type { BoardObject, Drawing, Input, Label, Reading, Rows, Searching } from "./boards.js";
import { failure } from "./error.js";
import {
  BUDGET,
  checkedOptions,
  randomSeed,
  settingsOf,
  textOf,
  type Budget,
  type Settings,
} from "./options.js";
import { run } from "./pool.js";

export * as free from "./free.js";
export type { BoardObject, Drawing, Input, Label, Reading, Rows, Searching };
export type {
  Analysis,
  Answer,
  Compared,
  Counterexample,
  Cover,
  Generated,
  Review,
  SearchProgress,
  Verdict,
} from "../wasm/flood/records.js";

/** A label for each move, or one text such as `"2,3,1"`. */
export type Moves = string | readonly Label[];

function withMoves(moves: Moves, settings: Settings): Settings {
  const labels = Array.isArray(moves) && moves.map((label) => textOf(label, "moves"));
  return { ...settings, moves: labels ? JSON.stringify(labels) : textOf(moves, "moves") };
}

export interface SolveOptions extends Reading, Searching {
  /** Such as `"greedy"` or `"learned"`. The default is `"optimal"`. */
  strategy?: string;
  /** Adds `steps`, with the strategy's score for each color at each move. */
  explain?: boolean;
  /** Adds `states` and `seconds`. */
  stats?: boolean;
}

/** Finds a shortest solution and proves it. At a limit it gives the best found, with `optimal` false. */
export async function solve(board: Input, options: SolveOptions = {}): Promise<records.Answer> {
  const settings = settingsOf(options, [...READING, "onProgress", "strategy", "explain", "stats"]);
  return run("flood.solve", [await bytesOf(board), settings], listening(options));
}

export interface AnalyzeOptions extends Reading {
  /** Counts the shortest solutions. */
  count?: boolean;
  /** Counts them, and lists this many. */
  list?: number;
}

/** Gives a hint, and the length of the shortest game after each move. */
export async function analyze(board: Input, options: AnalyzeOptions = {}): Promise<records.Analysis> {
  const settings = settingsOf(options, [...READING, "count", "list"]);
  const analysis = await run("flood.analyze", [await bytesOf(board), settings], listening(options));
  // A larger count has been rounded, but is known to be at least this.
  const most = Number.MAX_SAFE_INTEGER;
  return (analysis.count ?? 0) > most ? { ...analysis, count: most, count_is_exact: false } : analysis;
}

/** Finds the moves that made the game longer. They follow those of a saved game. */
export async function review(
  board: Input,
  moves: Moves = [],
  options: Reading = {},
): Promise<records.Review> {
  const settings = withMoves(moves, settingsOf(options, READING));
  return run("flood.review", [await bytesOf(board), settings], listening(options));
}

/** Checks whether moves finish a board. */
export async function verify(board: Input, moves: Moves, options: Reading = {}): Promise<records.Verdict> {
  const settings = withMoves(moves, settingsOf(options, READING));
  return run("flood.verify", [await bytesOf(board), settings], listening(options));
}

export interface ReadOptions extends Reading {
  /** Whether the board is for free moves, as a screenshot of KAMI 2 is. */
  free?: boolean;
  /** With free moves, the color that the board must end in. */
  target?: Label;
}

/** Every board of a text or a picture, as it stands. Each can be given to any job. */
export async function read(input: Input, options: ReadOptions = {}): Promise<(Label[][] | BoardObject)[]> {
  const settings = settingsOf(options, [...READING, "free", "target"]);
  const texts = await run("flood.read", [await bytesOf(input), settings], listening(options));
  return texts.map((text) => JSON.parse(text) as Label[][] | BoardObject);
}

/** Writes a board in a format such as `"grid"`, `"json"` or `"tatham-link"`. */
export async function convert(board: Input, to: string, options: ReadOptions = {}): Promise<string> {
  const settings = { ...settingsOf(options, [...READING, "free", "target"]), to: textOf(to, "to") };
  const listener = listening(options);
  const { text, notes } = await run("flood.convert", [await bytesOf(board), settings], listener);
  notes?.forEach((note) => listener.onReport?.(note));
  return text;
}

export interface RenderOptions extends Reading, Drawing {
  /** The moves to show as played. */
  moves?: Moves;
  /** The strategy whose solution is shown after them. A GIF with no moves shows the optimal one. */
  strategy?: string;
}

/** The bytes of a picture's file. */
export async function render(board: Input, options: RenderOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
  const { moves, ...others } = checkedOptions(options);
  const own = { to: "svg", ...settingsOf(others, [...READING, ...DRAWING, "strategy"]) };
  const settings = moves === undefined ? own : withMoves(moves, own);
  return (await run("flood.render", [await bytesOf(board), settings], listening(options))).slice();
}

export interface GenerateOptions
  extends Budget, Pick<ReadOptions, "start" | "neighbors" | "wrap" | "hole" | "free" | "target" | "onNote"> {
  /** The same seed gives the same board in every release. By default it is random. */
  seed?: string | number;
  /** The length of a shortest solution, or a range such as `"15-18"`. */
  par?: number | string;
  difficulty?: "easy" | "medium" | "hard";
  /** The least number of moves that `strategy` must take beyond par. */
  greedyLoses?: number;
  /** The default is `"cells"`, which floods the most cells. */
  strategy?: string;
  /** Proves par, and adds a shortest solution. */
  solution?: boolean;
}

/** Makes a board of a size such as `"14x14c6"`, or with the shape, rules and colors of another. */
export async function generate(
  size: string | { like: Input },
  options: GenerateOptions = {},
): Promise<records.Generated> {
  const rules = ["start", "neighbors", "wrap", "hole", "free", "target"] as const;
  const wishes = ["seed", "par", "difficulty", "greedyLoses", "strategy", "solution"] as const;
  const settings = {
    seed: randomSeed(),
    strategy: "cells",
    ...settingsOf(options, [...BUDGET, ...rules, ...wishes, "onNote"]),
  };
  return typeof size === "object" && size?.like !== undefined
    ? run("flood.generate", [await bytesOf(size.like), settings], listening(options))
    : run("flood.generate", [undefined, { ...settings, size: textOf(size, "size") }], options);
}

export interface CompareOptions extends Reading {
  /** Such as `["greedy", "learned"]`. By default ten are compared. */
  strategies?: readonly string[];
  /** Adds `boards`, with a row for each. */
  perBoard?: boolean;
}

/** Boards from a run of seeds. `random` is a size such as `"14x14c6"`, and `count` is 100 by default. */
export interface RandomBoards {
  random: string;
  count?: number;
  seed?: string | number;
}

/** Measures strategies against best play. Each input may hold many boards, and each gets the time limit. */
export async function compare(
  boards: readonly Input[] | RandomBoards,
  options: CompareOptions = {},
): Promise<records.Compared> {
  const settings = settingsOf(options, [...READING, "strategies", "perBoard"]);
  if (Array.isArray(boards))
    return run("flood.compare", [await Promise.all(boards.map(bytesOf)), settings], listening(options));
  if (typeof boards !== "object" || boards === null || !("random" in boards))
    throw failure("invalid", 'expected an array of boards, or random ones such as { random: "14x14c6" }');
  const random = { count: "100", seed: randomSeed(), ...settingsOf(boards, ["random", "count", "seed"]) };
  return run("flood.compare", [[], { ...settings, ...random }], listening(options));
}

export interface CounterexampleOptions extends Budget {
  /** How many moves the strategy must lose. The default is 1. */
  gap?: number;
  colors?: number;
  /** Every board of up to this many cells is tried before random ones are. */
  exhaust?: number;
  seed?: string | number;
}

/** Finds a small board on which a strategy takes more moves than the optimum. */
export async function counterexample(
  strategy = "cells",
  options: CounterexampleOptions = {},
): Promise<records.Counterexample> {
  const settings = settingsOf(options, [...BUDGET, "gap", "colors", "exhaust", "seed"]);
  return run("flood.counterexample", [{ ...settings, strategy: textOf(strategy, "strategy") }], options);
}

/** Finds a smallest set of vertices that touches every edge. A text has one edge on each line. */
export async function vertexCover(
  edges: string | Uint8Array | readonly (readonly [Label, Label])[],
  options: Budget & Pick<Reading, "onNote"> = {},
): Promise<records.Cover> {
  const settings = settingsOf(options, [...BUDGET, "onNote"]);
  if (!Array.isArray(edges))
    return run("flood.vertexCover", [await bytesOf(edges), settings], listening(options));
  const names = edges.map((edge: unknown) => [edge].flat().map((name) => textOf(name, "edges")));
  return run("flood.vertexCover", [[], { ...settings, edges: JSON.stringify(names) }], listening(options));
}
