// Bag of Mice: the chance of each ending.

import type { JSX } from "preact";
import type { Chance, MiceAnswer } from "../engine";
import { useJob } from "../engine/useJob";
import { Chart } from "../ui/Chart";
import { Field } from "../ui/controls";
import { fieldsOf } from "../ui/Form";
import { Card, Intro, Problem } from "../ui/parts";
import { useKept } from "../ui/useKept";
import { chanceOf, percent } from "../ui/words";
import { Exact } from "./Exact";
import { Headline } from "./Headline";
import { Lesson } from "./Lesson";

/** The first player's chance is at the top level of the record. */
const ENDINGS: [name: string, pick: (answer: MiceAnswer) => Chance][] = [
  ["First draws white", (answer) => answer],
  ["Second draws white", (answer) => answer.second_draws_white],
  ["Nobody does", (answer) => answer.nobody_draws_white],
];

export function Mice(): JSX.Element {
  const [bag, setBag] = useKept("mice", { white: "2", gray: "7" });
  const field = fieldsOf(bag, setBag);
  const odds = useJob("numbers.bagsChart", [bag]);
  const { value, last } = odds;
  const exact = useJob("numbers.mice", value ? [{ ...bag, exact: "true" }] : null);
  const chancesOf = (answer: MiceAnswer): number[] => ENDINGS.map(([, pick]) => pick(answer).probability);
  return (
    <div class="study">
      <Intro title="Bag of Mice">
        The first player draws a mouse, then the second, then one escapes, and so on. Whoever first draws
        white wins. If nobody does, the second player wins.
      </Intro>
      <Card title="The bag">
        <Headline
          name="First draws white"
          value={last && chanceOf(last.answer.probability, exact.value?.fraction)}
        />
        <Field {...field("white")} range={[0, 30]} />
        <Field {...field("gray")} range={[0, 60]} help="Up to 10^18 of each." />
        <Problem {...odds} />
      </Card>
      {last && (
        <div class="stack">
          <Card title="The odds">
            <div class="endings stack" role="status">
              {ENDINGS.map(([name, pick], at) => {
                const { probability } = pick(last.answer);
                const fraction = exact.value && pick(exact.value).fraction;
                return (
                  <div key={name} role="group" aria-label={name}>
                    <span>{name}</span>
                    <strong>{chanceOf(probability, fraction)}</strong>
                    <span class="meter">
                      <i class={`series-${at}`} style={{ width: `${100 * probability}%` }} />
                    </span>
                    {!exact.error && <Exact fraction={fraction} />}
                  </div>
                );
              })}
            </div>
            {exact.error && <small>{exact.error}</small>}
          </Card>
          <Card title="With fewer or more gray mice">
            <Chart
              title="The chance of each ending, by the number of gray mice"
              axis="Gray mice"
              series={ENDINGS.map(([name]) => name)}
              bars={last.bars.map(([label, answer]) => ({ label, values: chancesOf(answer) }))}
              chosen={last.label}
              format={percent}
            />
          </Card>
          <Lesson game="mice" settings={bag} startsOpen />
        </div>
      )}
    </div>
  );
}
