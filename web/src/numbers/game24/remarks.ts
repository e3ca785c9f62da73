// What to tell the player about an answer, or as a hint.

import type { CheckedAnswer, Hand, HandAnswer } from "../../engine";
import type { Said } from "../../ui/parts";
import { arithmetic } from "../../ui/words";
import { showStep } from "./hand";

/** How far the nearest result is from the target, if it is proved that no result is nearer and none hits it. */
function leastMiss(answer: HandAnswer | undefined): string | undefined {
  return answer?.solvable === false && !answer.stopped ? answer.nearest?.distance : undefined;
}

/** Countdown's rules give the round to the nearest answer. `best` is the solver's for the whole hand. */
export function praiseIfNearest(
  hand: Hand,
  { fault, value }: CheckedAnswer,
  best: HandAnswer | undefined,
): string | undefined {
  const least = leastMiss(best);
  if (hand.rules !== "countdown" || fault !== "wrong-value" || least === undefined) return undefined;
  const isNearest = `${BigInt(value) - BigInt(hand.target)}`.replace("-", "") === least;
  return isNearest
    ? `${value} is ${least} away. Nothing comes nearer, since ${hand.target} cannot be made.`
    : undefined;
}

/** `rest` is the solver's answer for the numbers that are left, and `best` for the whole hand. */
export function hintOf(hand: Hand, rest: HandAnswer, best: HandAnswer): Said {
  const next = rest.steps[0] && `Try ${showStep(rest.steps[0])}.`;
  if (rest.solvable) return ["plain", next ?? "The target is among the numbers already. Pick it."];
  if (rest.solvable === null) return ["plain", "No way was found in time, though there may be one."];
  const least = leastMiss(best);
  if (least === undefined) return ["bad", "The target cannot be made from here. Undo your last step."];
  if (hand.rules !== "countdown") return ["bad", "This hand cannot make the target, whatever you do."];
  const news = `${arithmetic(hand.target)} cannot be made, and the nearest result is ${least} away.`;
  if (rest.nearest?.distance !== least)
    return ["bad", `${news} That cannot be had from here, so undo your last step.`];
  return ["plain", `${news} ${next ?? "It is among the numbers already. Pick it."}`];
}
