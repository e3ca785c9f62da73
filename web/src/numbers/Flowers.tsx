// The Flower Game, against perfect play.

import { Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { FlowerPosition, Tally } from "../engine";
import { Button, Field } from "../ui/controls";
import { reveal } from "../ui/focus";
import { fieldsOf, submitting } from "../ui/Form";
import { Busy, Card, Intro, Problem, Stat, Verdict, type Said, type Tone } from "../ui/parts";
import { useKept } from "../ui/useKept";
import { sentence } from "../ui/messages";
import { arithmetic } from "../ui/words";
import { DuelTools, SideChoice } from "./DuelControls";
import { attempt, wasm } from "./engine";
import { Lesson } from "./Lesson";
import { NoGame } from "./NoGame";
import { useDuel, useReply, type Duel, type Side } from "./useDuel";

function randomRow(): string {
  return Array.from({ length: 10 }, () => 1 + Math.floor(20 * Math.random())).join(" ");
}

function signed(lead: string): string {
  return arithmetic(/^[-0]/.test(lead) ? lead : `+${lead}`);
}

function say(position: FlowerPosition, { you, isYourTurn, hasValues }: Duel): Said {
  const { best_end, scores, best_from_here, best_from_start } = position;
  const score = (both: Tally): string =>
    arithmetic(you === "first" ? `${both.first} to ${both.second}` : `${both.second} to ${both.first}`);
  const toneOf = ({ winner }: Tally): Tone => (!winner ? "plain" : winner === you ? "good" : "bad");
  if (!best_end) {
    const title = !scores.winner ? "A draw" : scores.winner === you ? "You win" : "You lose";
    const against =
      scores.first === best_from_start.first
        ? "Nobody could have done better."
        : `Best play gives ${score(best_from_start)}.`;
    return [toneOf(scores), [<strong>{`${title}, ${score(scores)}.`}</strong>, ` ${against}`]];
  }
  if (!isYourTurn) return ["plain", <Busy>The opponent is choosing</Busy>];
  if (!hasValues) return ["plain", "Your turn: take a flower from either end."];
  return [
    toneOf(best_from_here),
    `Best play from here ends ${score(best_from_here)}, your score first. Each end shows your final lead if you take it.`,
  ];
}

function Table({ position, duel }: { position: FlowerPosition; duel: Duel }): JSX.Element {
  useReply(duel, position.best_end);
  const ends = { left: position.owners.indexOf(null), right: position.owners.lastIndexOf(null) };
  const [tone, words] = say(position, duel);
  return (
    <div class="card stack">
      <div class="stats">
        <Stat title="You">{arithmetic(position.scores[duel.you])}</Stat>
        <Stat title="Opponent">{arithmetic(position.scores[duel.you === "first" ? "second" : "first"])}</Stat>
      </div>
      <div class="tokens flowers wrap" role="group" aria-label="Flowers">
        {position.values.map((value, at) => {
          const owner = position.owners[at] && (position.owners[at] === duel.you ? "yours" : "theirs");
          const end = duel.isYourTurn
            ? (["left", "right"] as const).find((end) => ends[end] === at)
            : undefined;
          const note = owner ?? (end && (duel.hasValues ? signed(position[end]!) : "take"));
          return (
            <button
              key={at}
              type="button"
              class={`token ${owner ?? (end ? "open" : "")}`}
              aria-disabled={!end}
              onClick={() => end && duel.play(end)}
            >
              {arithmetic(value)} <small>{note}</small>
            </button>
          );
        })}
      </div>
      <Verdict tone={tone}>{words}</Verdict>
      {position.note && <small>{sentence(position.note)}</small>}
      <DuelTools duel={duel} />
    </div>
  );
}

export function Flowers(): JSX.Element {
  const [typed, setTyped] = useKept("flowers", { values: randomRow() });
  const duel = useDuel("flowers.moves", typed.values);
  const { value: position, error } = attempt(() =>
    wasm.flowerPosition({ ...typed, ends: duel.moves.join(" ") }),
  );
  const table = useRef<HTMLDivElement>(null);
  const start = (you?: Side): void => {
    duel.restart(you);
    reveal(table.current);
  };
  const deal = (): void => {
    setTyped({ values: randomRow() });
    start();
  };
  return (
    <div class="duel">
      <Intro title="The Flower Game">
        Take turns picking a flower from either end of the row. The higher sum wins. Your opponent never errs.
      </Intro>
      <div ref={table}>{position ? <Table {...{ position, duel }} /> : <NoGame />}</div>
      <Card title="The game">
        <Button label="New row" icon={Shuffle} look="primary" onClick={deal} />
        <SideChoice duel={duel} onChange={start} />
        <form class="stack" onSubmit={submitting(() => position && start())}>
          <Field
            {...fieldsOf(typed, setTyped)("values")}
            help="Up to 200 whole numbers, which may be negative."
          />
          <Problem error={error} />
          <Button label="Start" />
        </form>
      </Card>
      {position && <Lesson game="flowers" settings={typed} />}
    </div>
  );
}
