// A rule of thumb and the optimum, side by side on one board.

import { signal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import trap from "../../../boards/greedy-trap.txt?raw";
import { wasm, type Answer, type Board } from "../engine";
import { useJob, type Job } from "../engine/useJob";
import { Segments, Select, type Setting } from "../ui/controls";
import { Busy, Intro, Problem, Verdict } from "../ui/parts";
import { counted } from "../ui/words";
import { BoardView } from "./board/BoardView";
import { checked, unplayed } from "./boards";
import { editedBoard } from "./editor/editing";
import { outcome as reading } from "./editor/importing";
import * as game from "./game";
import { Stepper, MoveList } from "./Stepper";

/** The player waits for these searches, and most boards need far less. */
const SECONDS = 5;
const RULES = [
  ["cells", "cells: flood the most cells"],
  ["cells:2", "cells:2: the most in two moves"],
  ["cells:3", "cells:3: the most in three moves"],
  ["share", "share: the largest part of a color"],
  ["share:2", "share:2: the same over two moves"],
  ["reach", "reach: bring the most cells in reach"],
  ["border", "border: keep the longest border"],
  ["tatham", "tatham: Simon Tatham's solver"],
  ["advice", "advice: four tips for players"],
  ["learned", "learned: a rule learned from best play"],
  ["random", "random: any useful color"],
] as const;
const BOARDS = { game: "In play", edited: "Your board", trap: "12 against 7" };

export const boardChoice = signal<keyof typeof BOARDS>("game");
const rule = signal<(typeof RULES)[number][0]>("cells");

type Played = Pick<Answer, "moves" | "lower_bound" | "optimal" | "stopped">;

/** The board on which taking the most cells needs 12 moves, where 7 are enough. */
function trapBoard(): Board {
  const rows = trap.trim().split(/\s+/);
  const labels = [...new Set(rows.join(""))];
  const cells = [...rows.join("")].map((label) => labels.indexOf(label));
  return checked(unplayed({ width: rows[0]!.length, cells, labels, start: 0, diagonal: false, wrap: false }))
    .board;
}

/** What the game in play knows of its shortest solution, so that the two views agree. */
function bestOfGame(): Job<Played> {
  const { lowerBound, isProved } = game.state.value.par;
  return { value: { moves: game.saved().best, lower_bound: lowerBound, optimal: isProved }, isBusy: false };
}

/** The properties that tie a control to a signal. */
function bound<T>(choice: Signal<T>): Omit<Setting<T>, "label"> {
  return { value: choice.value, onChange: (value) => (choice.value = value) };
}

export function Compare(): JSX.Element {
  const chosen = boardChoice.value;
  const twelveAgainstSeven = useMemo(() => (chosen === "trap" ? trapBoard() : undefined), [chosen]);
  const { board, error }: { board?: Board; error?: string } =
    chosen === "edited"
      ? editedBoard.value
      : { board: chosen === "game" ? game.board.value : twelveAgainstSeven };
  const isReading = chosen === "edited" && reading.value.isBusy;
  return (
    <div class="stack">
      <div class="controls-row">
        <Intro title="Will greedy do?">
          Greedy play takes the most cells at each move. Watch it, or another rule of thumb, beside the
          shortest solution.
        </Intro>
        <div class="fields">
          <Segments label="Board" {...bound(boardChoice)} names={BOARDS} />
          <Select label="Rule" {...bound(rule)} choices={RULES} />
        </div>
      </div>
      {isReading ? (
        <Busy>Reading your board</Busy>
      ) : board && !board.free ? (
        <SideBySide key={chosen} board={board} />
      ) : (
        <Verdict>
          {error ??
            "This board has free moves, and the rules of thumb are for a fixed start. Choose another board."}
        </Verdict>
      )}
    </div>
  );
}

function outcome(byRule: Played, best: Played): string {
  const own = byRule.moves.length;
  const least = best.moves.length;
  if (byRule.stopped) return "The rule ran out of time, so a quicker one finished its game.";
  if (!best.optimal) {
    return `The rule takes ${counted(own, "move")}. The best found takes ${least}, unproved; the minimum is at least ${best.lower_bound}.`;
  }
  return own === least
    ? `The rule is optimal here, with ${counted(own, "move")}.`
    : `The rule takes ${own} moves where ${least} are enough.`;
}

function SideBySide({ board }: { board: Board }): JSX.Element {
  const isInPlay = boardChoice.value === "game";
  const budget = { time_limit: `${SECONDS}s` };
  const byRule = useJob("flood.solveGame", [unplayed(board), { ...budget, strategy: rule.value }]);
  const searched = useJob("flood.solveGame", isInPlay ? null : [unplayed(board), budget]);
  const best = isInPlay ? bestOfGame() : searched;
  const [chosen, setAt] = useState(0);
  const last = Math.max(byRule.value?.moves.length ?? 0, best.value?.moves.length ?? 0);
  const shared = { board, at: Math.min(chosen, last), onChange: setAt };
  return (
    <>
      <div class="controls-row">
        <Verdict>
          {byRule.value && best.value
            ? outcome(byRule.value, best.value)
            : (byRule.isBusy || best.isBusy) && <Busy>Playing, for up to {SECONDS} seconds</Busy>}
        </Verdict>
        <Stepper {...shared} last={last} />
      </div>
      <div class="side-by-side">
        <Playback title={`Rule: ${rule.value}`} job={byRule} {...shared} />
        <Playback title={best.value?.optimal ? "Optimal" : "Best found"} job={best} {...shared} />
      </div>
    </>
  );
}

interface PlaybackProps {
  title: string;
  board: Board;
  job: Job<Played>;
  at: number;
  onChange: (at: number) => void;
}

function Playback({ title, board, job, at, onChange }: PlaybackProps): JSX.Element {
  const swatches = useMemo(() => wasm.swatches(board), [board]);
  const moves = job.value?.moves.map((label) => board.labels.indexOf(label)) ?? [];
  const played = moves.slice(0, at);
  const imageLabel = `${title}, after ${counted(played.length, "move")}`;
  return (
    <section class="stack" aria-label={title}>
      <div class="spread">
        <h2>{title}</h2>
        {job.value && (
          <span class={at >= moves.length ? "tag good" : "tag"}>
            {at >= moves.length ? `done in ${moves.length}` : `${at} of ${moves.length}`}
          </span>
        )}
      </div>
      <BoardView label={imageLabel} board={board} moves={played} nextMove={moves[at]} />
      <Problem {...job} />
      <MoveList label={`${title}, moves`} {...{ board, moves, swatches, at, onChange }} />
    </section>
  );
}
