// The 24 Game and Countdown: where a hand comes from.

import { Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { randomSeed } from "../../engine";
import { useJob } from "../../engine/useJob";
import { Button, Field, Segments } from "../../ui/controls";
import { reveal } from "../../ui/focus";
import { fieldsOf, submitting } from "../../ui/Form";
import { Busy, Card, Intro, Problem } from "../../ui/parts";
import { useKept } from "../../ui/useKept";
import { attempt, wasm } from "../engine";
import { Lesson } from "../Lesson";
import { NoGame } from "../NoGame";
import { settingsOf } from "./hand";
import { Round } from "./Round";

const LEVELS = { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" };
const RULES = { classic: "Classic", krypto: "Krypto" };
const ABOUT = {
  classic: {
    title: "The 24 Game",
    text: "Make the target from all the cards, each once, with + − × ÷. Fractions are allowed on the way.",
  },
  krypto: {
    title: "Krypto",
    text: "Make the target from all the cards, each once. Every step must give a whole number, 0 or more.",
  },
  countdown: {
    title: "Countdown",
    text: "Make the target from any of the tiles, each once. Every step must give a whole number above 0.",
  },
};

export const Classic24 = (): JSX.Element => <Game24 view="24" />;
export const Countdown = (): JSX.Element => <Game24 view="countdown" />;

/** The fields always hold the hand in play: a deal fills them in, and typing in them changes the hand. */
function Game24({ view }: { view: "24" | "countdown" }): JSX.Element {
  const [kept, keep] = useKept(view, {
    cards: "",
    target: "24",
    source: "dealt",
    rules: "classic",
    level: "any",
    steps: "",
    answer: "",
  });
  const rules = view === "countdown" ? view : kept.rules === "krypto" ? "krypto" : "classic";
  const level = Object.hasOwn(LEVELS, kept.level) ? (kept.level as keyof typeof LEVELS) : "any";
  /** It is set while a hand is being dealt. */
  const [seed, setSeed] = useState(() => (kept.cards ? undefined : randomSeed()));
  const difficulty = level === "any" ? undefined : { difficulty: level };
  const dealt = useJob(
    "numbers.dealHands",
    seed ? [{ rules, seed, ...difficulty, time_limit: "none" }] : null,
  );
  const [rounds, setRounds] = useState(0);
  const start = (some: Partial<typeof kept>): void => {
    keep({ ...some, steps: "", answer: "" });
    setSeed(undefined);
    setRounds(rounds + 1);
  };
  useLayoutEffect(() => {
    const first = dealt.value?.hands[0];
    if (first) start({ cards: first.cards.join(" "), target: `${first.target}`, source: "dealt" });
  }, [dealt.value]);

  const table = useRef<HTMLDivElement>(null);
  const show = (some: Partial<typeof kept>, isNewHand: boolean): void => {
    start(some);
    if (isNewHand) setSeed(randomSeed());
    reveal(table.current);
  };
  const field = fieldsOf(kept, (some) => start({ ...some, source: "typed" }));
  const { value: hand, error } = attempt(() =>
    wasm.readHand({ cards: kept.cards, target: kept.target, rules }),
  );
  return (
    <div class="duel">
      <Intro title={ABOUT[rules].title}>{ABOUT[rules].text}</Intro>
      <div ref={table} class={dealt.isBusy ? "stack stale" : "stack"}>
        {dealt.isBusy && <Busy>Dealing</Busy>}
        <Problem {...dealt} />
        {!hand && !seed && <NoGame />}
        {hand && (
          <Round
            key={rounds}
            hand={hand}
            steps={kept.steps}
            onSteps={(steps) => keep({ steps })}
            typed={fieldsOf(kept, keep)("answer")}
            onNext={() => show({}, true)}
          />
        )}
      </div>
      <div class="stack">
        <Card title="Deal">
          <Button label="New hand" icon={Shuffle} look="primary" onClick={() => show({}, true)} />
          <Segments
            label="Difficulty"
            value={level}
            onChange={(level) => show({ level }, true)}
            names={LEVELS}
          />
          {rules !== "countdown" && (
            <Segments
              label="Rules"
              value={rules}
              onChange={(rules) => show({ rules }, kept.source === "dealt")}
              names={RULES}
            />
          )}
          <small>Every dealt hand can be solved.</small>
        </Card>
        <Card title="Or type a hand">
          <form class="stack" onSubmit={submitting(() => hand && show({}, false))}>
            <Field {...field("cards")} help="Up to 12. A, J, Q and K count 1, 11, 12 and 13." />
            <Field {...field("target")} />
            <Problem error={seed ? undefined : error} />
            <Button label="Use this hand" />
          </form>
        </Card>
      </div>
      {hand && <Lesson key={rounds} game="solveHand" settings={settingsOf(hand)} />}
    </div>
  );
}
