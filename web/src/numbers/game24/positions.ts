// A hand as it stands after some steps. A step is written as the places of two cards with a sign
// between them, such as `0*3`, and steps are split by spaces.

import type { Hand } from "../../engine";
import { attempt, wasm } from "../engine";
import { showStep } from "./hand";

interface Tile {
  value: string;
  /** How it was made, ready to be an operand. */
  formula: string;
}

/** A joined card leaves its place empty, so that the others stay put. */
export interface Position {
  tiles: (Tile | undefined)[];
  /** The step that led here, in words, and the tile that it made. */
  step?: string;
  made?: Tile;
}

/** Throws if the rules forbid the step. The result takes the second card's place. */
export function after({ rules }: Hand, { tiles }: Position, step: string): Position {
  const [, from = "", operator = "", to = ""] = /^(\d+)(\D)(\d+)$/.exec(step) ?? [];
  const [first, second] = [tiles[parseInt(from)], tiles[parseInt(to)]];
  if (!first || !second || first === second) throw new Error("a step needs two cards");
  const { result, text } = wasm.takeStep({ rules, left: first.value, operator, right: second.value });
  const made = { value: result, formula: `(${first.formula}${operator}${second.formula})` };
  return { tiles: tiles.with(Number(from), undefined).with(Number(to), made), step: showStep(text), made };
}

/** The dealt position and one for each step, as far as the steps can be played. */
export function positionsOf(hand: Hand, steps: string): Position[] {
  const tiles = hand.cards.map((value) => ({ value, formula: /[-/]/.test(value) ? `(${value})` : value }));
  const positions: Position[] = [{ tiles }];
  for (const step of steps.split(" ")) {
    const next = attempt(() => after(hand, positions.at(-1)!, step)).value;
    if (!next) break;
    positions.push(next);
  }
  return positions;
}
