// New 21: the odds of not going bust, and where to stop.

import type { JSX } from "preact";
import type { ScoresChart, TotalsChart } from "../engine";
import { useJob } from "../engine/useJob";
import { Chart } from "../ui/Chart";
import { Button, Field, type Setting } from "../ui/controls";
import { fieldsOf } from "../ui/Form";
import { Busy, Card, Intro, Problem, Stat } from "../ui/parts";
import { useKept } from "../ui/useKept";
import { chanceOf, decimal, percent } from "../ui/words";
import { Exact } from "./Exact";
import { Headline } from "./Headline";
import { Lesson } from "./Lesson";

function Totals({ bars }: TotalsChart): JSX.Element {
  return (
    <Chart
      title="The chance of each final total"
      axis={bars.every(({ count }) => count === 1) ? "Final total" : "Final totals, averaged"}
      series={["Within the limit", "Bust"]}
      bars={bars.map(({ label, height, is_bust }) => ({
        label: label.replace("-", "–"),
        values: is_bust ? [0, height] : [height, 0],
      }))}
      format={percent}
    />
  );
}

function Scores({ chart, stopAt }: { chart: ScoresChart; stopAt: Setting<string> }): JSX.Element {
  const [bestLabel, best] = chart.best;
  const chosen = stopAt.value.trim();
  return (
    <>
      <div class="spread">
        <p>
          Stopping at <b>{bestLabel}</b> scores most: {decimal(best.expected_score)} on average, with a{" "}
          {percent(best.bust)} risk. A bust scores 0.
        </p>
        <Button label="Try it" isOff={bestLabel === chosen} onClick={() => stopAt.onChange(bestLabel)} />
      </div>
      <Chart
        title="The expected score of each stopping point"
        axis="Stop at"
        series={["Expected score"]}
        bars={chart.bars.map(([label, point]) => ({ label, values: [point.expected_score] }))}
        chosen={chosen}
        format={decimal}
      />
    </>
  );
}

export function New21(): JSX.Element {
  const [game, setGame] = useKept("new21", { limit: "21", stop_at: "17", die: "10" });
  const field = fieldsOf(game, setGame);
  const odds = useJob("numbers.totalsChart", [game]);
  const exact = useJob("numbers.new21", odds.value ? [{ ...game, exact: "true" }] : null);
  const scores = useJob("numbers.scoresChart", [{ limit: game.limit, die: game.die }]);
  const chance = odds.last && chanceOf(odds.last.answer.probability!, exact.value?.fraction);
  return (
    <div class="study">
      <Intro title="New 21">
        Start at 0, and roll until your total reaches the stopping point. What is the chance that you end
        within the limit?
      </Intro>
      <Card title="The game">
        <Headline name="Within the limit" value={chance} />
        <Field {...field("limit")} range={[0, 60]} />
        <Field {...field("stop_at")} range={[0, 60]} help="Up to 10^18." />
        <Field
          {...field("die")}
          range={[1, 30]}
          help="A count of faces, a list such as 2,4,6, weights such as 1-9,10:4, or cards."
        />
        <Problem {...odds} />
      </Card>
      <div class={odds.isBusy ? "stack stale" : "stack"}>
        {odds.isBusy && <Busy>Working</Busy>}
        {odds.last && (
          <Card title="The odds">
            <div class="stats" role="status">
              <Stat title="Within the limit">{chance}</Stat>
              <Stat title="Mean total">{decimal(odds.last.answer.mean)}</Stat>
            </div>
            <Exact name="Within the limit" fraction={exact.value?.fraction} error={exact.error} />
            <Totals {...odds.last} />
          </Card>
        )}
        {odds.last && (
          <Card title="Where to stop">
            <Problem {...scores} />
            {scores.last && <Scores chart={scores.last} stopAt={field("stop_at")} />}
          </Card>
        )}
        {odds.last && <Lesson game="new21" settings={game} startsOpen />}
      </div>
    </div>
  );
}
