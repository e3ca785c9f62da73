// A hand's simplest solution with its steps, and the other distinct ones.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Hand, HandAnswer, SimplestSolutions } from "../../engine";
import { useJob } from "../../engine/useJob";
import { reveal } from "../../ui/focus";
import { Busy, Card, Problem } from "../../ui/parts";
import { arithmetic, counted } from "../../ui/words";
import { settingsOf, showStep } from "./hand";

function Best({ answer, target }: { answer: HandAnswer; target: string }): JSX.Element {
  const { solvable, nearest, steps, stopped, note } = answer;
  const { expression, value } = nearest ?? { expression: answer.expression, value: target };
  const miss =
    solvable === false ? "There is no solution." : "No solution was found in time, though there may be one.";
  return (
    <div class="stack" role="status">
      {note && <p>Note: {note}.</p>}
      {nearest && (
        <p>
          {miss} The nearest {stopped ? "found" : "result"} is {nearest.distance} away:
        </p>
      )}
      <p class="formula">{arithmetic(`${expression} = ${value}`)}</p>
      <ol>
        {steps.map((step, at) => (
          <li key={at}>{showStep(step)}</li>
        ))}
      </ol>
    </div>
  );
}

function Others({ solutions, count, stopped, difficulty }: SimplestSolutions): JSX.Element {
  const tally = stopped
    ? `${counted(count, "solution")} found in time, some perhaps alike`
    : counted(count, "distinct solution");
  return (
    <details>
      <summary>
        {tally}
        {difficulty != null && `, difficulty ${difficulty.toFixed(1)} of 10`}
      </summary>
      <ul class="solutions">
        {solutions.map((expression) => (
          <li key={expression}>{arithmetic(expression)}</li>
        ))}
      </ul>
      {count > solutions.length && <small>These are the {solutions.length} simplest.</small>}
    </details>
  );
}

export function Solution({ hand }: { hand: Hand }): JSX.Element {
  const best = useJob("numbers.solveHand", [settingsOf(hand)]);
  const all = useJob("numbers.simplestSolutions", best.value?.solvable ? [settingsOf(hand)] : null);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => reveal(card.current), [best.value, all.value]);
  return (
    <div ref={card}>
      <Card title="Solution">
        {best.value && <Best answer={best.value} target={hand.target} />}
        {all.value && <Others {...all.value} />}
        {(best.isBusy || all.isBusy) && <Busy>Searching</Busy>}
        <Problem {...(best.error ? best : all)} />
      </Card>
    </div>
  );
}
