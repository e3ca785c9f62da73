// Can I Win, against perfect play.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { CanIWinAnswer, PlayablePool } from "../engine";
import { useJob } from "../engine/useJob";
import { Button, Field } from "../ui/controls";
import { reveal } from "../ui/focus";
import { fieldsOf, submitting } from "../ui/Form";
import { Busy, Card, Intro, Problem, Stat, Verdict, type Said } from "../ui/parts";
import { useKept } from "../ui/useKept";
import { DuelTools, SideChoice } from "./DuelControls";
import { attempt, wasm } from "./engine";
import { Lesson } from "./Lesson";
import { NoGame } from "./NoGame";
import { sideAt, useDuel, useReply, type Duel, type Side } from "./useDuel";

function say(answer: CanIWinAnswer | undefined, duel: Duel): Said {
  if (!answer) return ["plain", <Busy>Thinking</Busy>];
  const { winner, line, why, stopped } = answer;
  if (stopped) return ["bad", "This game is too large to decide here."];
  const last = duel.moves.at(-1);
  const reply = last && duel.isYourTurn ? `The opponent took ${last}. ` : "";
  if (!winner) return ["plain", `Nobody can win. ${why}`];
  if (line.length === 0 && winner === duel.you) return ["good", <strong>You win!</strong>];
  if (line.length === 0) return ["bad", [reply, <strong>You lose.</strong>]];
  if (!duel.isYourTurn) return ["plain", <Busy>The opponent is choosing</Busy>];
  if (!duel.hasValues) return ["plain", `${reply}Your turn: take a number.`];
  return winner === duel.you
    ? ["good", `${reply}You can force a win. ${why}`]
    : ["bad", `${reply}Every move loses against best play.`];
}

function Table({ pool, duel }: { pool: PlayablePool; duel: Duel }): JSX.Element {
  const game = { max: `${pool.max}`, target: `${pool.target}`, used: duel.moves.join(" ") };
  const job = useJob("numbers.canIWin", [{ ...game, moves: "true", why: "true", time_limit: "none" }]);
  const answer = job.value;
  const best = answer?.stopped ? undefined : answer?.line[0];
  useReply(duel, best?.toString());
  const taken = duel.moves.map(Number);
  const total = taken.reduce((sum, number) => sum + number, 0);
  const canMove = best !== undefined && duel.isYourTurn;
  const [tone, words] = say(answer, duel);
  return (
    <div class="card stack">
      <div class="stats">
        <Stat title="Total">{total}</Stat>
        <Stat title="Target">{pool.target}</Stat>
        <Stat title="To go">{Math.max(pool.target - total, 0)}</Stat>
      </div>
      <span class="meter">
        {taken.map((number, turn) => (
          <i
            key={number}
            class={sideAt(turn) === duel.you ? "series-0" : "series-1"}
            style={{ width: `${(100 * number) / Math.max(pool.target, total)}%` }}
          />
        ))}
      </span>
      <div class="tokens wrap" role="group" aria-label="Numbers">
        {Array.from({ length: pool.max }, (_, at) => at + 1).map((number) => {
          const turn = taken.indexOf(number);
          const owner = turn < 0 ? undefined : sideAt(turn) === duel.you ? "yours" : "theirs";
          const note =
            owner ??
            (duel.hasValues && canMove ? (answer?.winning_moves?.includes(number) ? "wins" : "loses") : "");
          const isOn = canMove && !owner;
          return (
            <button
              key={number}
              type="button"
              class={`token ${note}`}
              aria-disabled={!isOn}
              onClick={() => isOn && duel.play(`${number}`)}
            >
              {number} <small>{note}</small>
            </button>
          );
        })}
      </div>
      {job.error ? <Problem {...job} /> : <Verdict tone={tone}>{words}</Verdict>}
      <DuelTools duel={duel} />
    </div>
  );
}

export function CanIWin(): JSX.Element {
  const [typed, setTyped] = useKept("can-i-win", { max: "10", target: "32" });
  const field = fieldsOf(typed, setTyped);
  const { value: pool, error } = attempt(() => wasm.playablePool(typed));
  const duel = useDuel("can-i-win.moves", JSON.stringify(pool ?? null));
  const table = useRef<HTMLDivElement>(null);
  const start = (you?: Side): void => {
    duel.restart(you);
    reveal(table.current);
  };
  return (
    <div class="duel">
      <Intro title="Can I Win">
        Take turns picking a number, each only once. Whoever brings the total to the target or beyond wins.
        Your opponent never errs.
      </Intro>
      <div ref={table}>{pool ? <Table {...{ pool, duel }} /> : <NoGame />}</div>
      <Card title="The game">
        <SideChoice duel={duel} onChange={start} />
        <form class="stack" onSubmit={submitting(() => pool && start())}>
          <div class="fields">
            <Field {...field("max")} />
            <Field {...field("target")} />
          </div>
          <Problem error={error} />
          <Button label="Start" />
        </form>
      </Card>
      {pool && <Lesson game="canIWin" settings={typed} />}
    </div>
  );
}
