// The five number games. Every result has the keys of the command's JSON.

import type * as records from "../wasm/numbers/records.js";
import { failure } from "./error.js";
import { BUDGET, listOf, randomSeed, settingsOf, textOf, type Budget, type Settings } from "./options.js";
import { run } from "./pool.js";

export type {
  CanIWinAnswer,
  Census,
  CheckedAnswer,
  DealtHands,
  FlowersAnswer,
  GradedAnswer,
  HandAnswer,
  LosingTargets,
  MiceAnswer,
  New21Answer,
  StoppingPoints,
} from "../wasm/numbers/records.js";

/** A number, or text as the command takes it, such as `"10^18"`, `"1/2"` or `"K"`. */
export type Value = number | bigint | string;
export type Values = string | Iterable<Value>;
export type Rules = "classic" | "countdown" | "krypto";

export interface Explained extends Budget {
  /** Adds the textbook method's table, and `explanation`, a lesson in plain text. */
  explain?: boolean;
}

/** Refuses a result that JavaScript has rounded. */
function requireExact(values: number[], what: string): void {
  if (!values.every(Number.isSafeInteger))
    throw failure("too-large", `${what} would pass 2^53, where JavaScript rounds; use the command or Python`);
}

function poolOf(pool: Value | Iterable<Value>): Settings {
  if (typeof pool !== "object" || pool === null) return { max: textOf(pool, "max") };
  const numbers = listOf(pool, "pool");
  requireExact(
    numbers.split(" ").map((own) => Math.trunc(Number(own)) || 0),
    "a number",
  );
  return { pool: numbers };
}

export interface CanIWinOptions extends Explained {
  /** The numbers taken so far, in order. */
  used?: Values;
  /** Adds `winning_moves`. */
  moves?: boolean;
}

/** Players take turns adding a number, each only once, until one reaches the target. `pool` is the highest number, or all of them. */
export async function canIWin(
  pool: Value | Iterable<Value>,
  target: Value,
  options: CanIWinOptions = {},
): Promise<records.CanIWinAnswer> {
  const settings = settingsOf(options, [...BUDGET, "explain", "used", "moves"]);
  return run(
    "numbers.canIWin",
    [{ ...settings, ...poolOf(pool), target: textOf(target, "target") }],
    options,
  );
}

/** The targets of Can I Win that the first player loses. */
export async function losingTargets(
  pool: Value | Iterable<Value>,
  options: Budget = {},
): Promise<records.LosingTargets> {
  return run("numbers.losingTargets", [{ ...settingsOf(options, BUDGET), ...poolOf(pool) }], options);
}

export interface HandOptions extends Budget {
  /** The default is 24. */
  target?: Value;
  rules?: Rules;
}

const HAND = [...BUDGET, "target", "rules"] as const;

export interface Game24Options extends HandOptions, Explained {
  /** Adds `solutions`, the distinct ones. */
  all?: boolean;
  /** Which of those count as one. */
  merge?: "players" | "algebraic";
  /** Adds `difficulty`. */
  rate?: boolean;
}

/** The simplest way to make the target from the cards, or else the nearest result. */
export async function game24(cards: Values, options: Game24Options = {}): Promise<records.HandAnswer> {
  const settings = settingsOf(options, [...HAND, "explain", "all", "merge", "rate"]);
  const answer = await run("numbers.solveHand", [{ ...settings, cards: listOf(cards, "cards") }], options);
  requireExact([answer.distance ?? 0], "the distance to the target");
  return answer;
}

/** Checks an expression such as `"8/(3-8/3)"`. */
export async function check24(
  cards: Values,
  answer: string,
  options: HandOptions = {},
): Promise<records.CheckedAnswer> {
  const hand = { cards: listOf(cards, "cards"), answer: textOf(answer, "answer") };
  return run("numbers.checkAnswer", [{ ...settingsOf(options, HAND), ...hand }], options);
}

/** Marks a language model's whole reply, in which it finds the final answer. */
export async function grade24(
  cards: Values,
  answer: string | null,
  options: HandOptions = {},
): Promise<records.GradedAnswer> {
  const hand = { cards: listOf(cards, "cards"), answer: textOf(answer ?? "", "answer") };
  return run("numbers.gradeAnswer", [{ ...settingsOf(options, HAND), ...hand }], options);
}

/** What hands are drawn from. Each default is the usual one for the rules. */
export interface Deck extends Budget {
  rules?: Rules;
  /** How many a hand has. */
  cards?: number;
  maxCard?: number;
  /** One target, or a range such as `"1-100"`. */
  target?: number | string;
}

const DECK = [...BUDGET, "rules", "cards", "maxCard", "target"] as const;

export interface DealOptions extends Deck {
  /** The default is 1. */
  count?: number;
  /** The same seed gives the same hands in every release. By default it is random. */
  seed?: string | number;
  difficulty?: "easy" | "medium" | "hard";
  /** Deals no hand twice. */
  distinct?: boolean;
  /** The share of the hands that have no solution, from 0 to 1. */
  unsolvable?: number;
}

/** Deals hands of the 24 Game, Countdown or Krypto. */
export async function deal(options: DealOptions = {}): Promise<records.DealtHands> {
  const settings = settingsOf(options, [...DECK, "count", "seed", "difficulty", "distinct", "unsolvable"]);
  return run("numbers.dealHands", [{ seed: randomSeed(), label: "true", ...settings }], options);
}

export interface CensusOptions extends Deck, Pick<Game24Options, "all" | "merge"> {
  /** Adds `lines`, with the counts for each hand or for each target. */
  by?: "hand" | "target";
}

/** Counts the hands of a whole deck that can be solved. */
export async function census(options: CensusOptions = {}): Promise<records.Census> {
  return run("numbers.census", [settingsOf(options, [...DECK, "all", "merge", "by"])], options);
}

export interface ChanceOptions extends Explained {
  /** Adds each chance as a fraction. */
  exact?: boolean;
  /** Also plays this many random games. */
  simulate?: number;
  seed?: string | number;
}

const CHANCE = [...BUDGET, "explain", "exact", "simulate", "seed"] as const;

/** A number of faces, a list of faces, or text such as `"1-9,10:4"` or `"cards"`. */
export type Die = Value | Iterable<Value>;

function dieOf(die: Die): string {
  const text = listOf(die, "die");
  // Alone, a number would be taken for a number of faces.
  return typeof die === "object" && /^\d+$/.test(text) ? `${text}:1` : text;
}

export interface New21Game {
  /** The highest total that is not a bust. */
  limit?: Value;
  /** Rolling stops at this total or above. */
  stopAt: Value;
  die: Die;
}

export interface New21Options extends ChanceOptions {
  /** Adds the chance of each final total. */
  distribution?: boolean;
}

/** The chance of ending within the limit, when you roll until the total reaches the stopping point. */
export async function new21(game: New21Game, options: New21Options = {}): Promise<records.New21Answer> {
  const rules = { ...settingsOf(game, ["limit", "stopAt", "die"]), die: dieOf(game.die) };
  const settings = settingsOf(options, [...CHANCE, "distribution"]);
  const answer = await run("numbers.new21", [{ seed: randomSeed(), ...settings, ...rules }], options);
  requireExact(answer.distribution?.map(({ total }) => total) ?? [], "a final total");
  return answer;
}

/** The risk of a bust and the expected score of each stopping point of New 21. */
export async function stoppingPoints(
  game: { limit: Value; die: Die },
  options: Budget = {},
): Promise<records.StoppingPoints> {
  const rules = { ...settingsOf(game, ["limit", "die"]), die: dieOf(game.die) };
  const answer = await run("numbers.stoppingPoints", [{ ...settingsOf(options, BUDGET), ...rules }], options);
  requireExact(
    answer.stopping_points.map(({ stop_at }) => stop_at),
    "a stopping point",
  );
  return answer;
}

/** Best play when two players take turns taking a value from either end of a row. */
export async function flowers(values: Values, options: Explained = {}): Promise<records.FlowersAnswer> {
  const settings = { ...settingsOf(options, [...BUDGET, "explain"]), values: listOf(values, "values") };
  const answer = await run("numbers.flowers", [settings], options);
  const plays = [answer, answer.larger_end_rule, answer.parity_rule];
  const scores = plays.flatMap((own) => (own ? [own.margin, own.first_score, own.second_score] : []));
  requireExact([...scores, ...(answer.table ?? []).flat().map((margin) => margin ?? 0)], "a score");
  return answer;
}

/** The chance of each ending when two players take turns drawing from a bag of mice. */
export async function mice(
  white: Value,
  gray: Value,
  options: ChanceOptions = {},
): Promise<records.MiceAnswer> {
  const bag = { white: textOf(white, "white"), gray: textOf(gray, "gray") };
  return run("numbers.mice", [{ seed: randomSeed(), ...settingsOf(options, CHANCE), ...bag }], options);
}
