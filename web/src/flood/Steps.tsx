// The shortest solution of the player's own board, as numbered steps to tap into another game.

import { ChevronLeft, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { wasm, type Board, type Finding } from "../engine";
import { useJob } from "../engine/useJob";
import { Button } from "../ui/controls";
import { Busy, Intro, Problem, Verdict } from "../ui/parts";
import { useKept } from "../ui/useKept";
import { useKeys } from "../ui/useKeys";
import { capitalized, counted } from "../ui/words";
import { BoardView } from "./board/BoardView";
import { nameOf, styleOf, whereOf } from "./board/ColorName";
import { cellOf, colorOf, inspect, isSame, placeOf, unplayed } from "./boards";
import { edited, editedBoard } from "./editor/editing";
import { outcome } from "./editor/importing";

/** The player waits for the first search, and most boards need far less. */
const FIRST_SECONDS = 10;
const LONGER_SECONDS = 60;

export function Steps(): JSX.Element {
  const { board, error } = editedBoard.value;
  if (outcome.value.isBusy) return <Busy>Reading your board</Busy>;
  if (board) return <Search key={JSON.stringify(board)} board={board} />;
  return (
    <Intro title="This board cannot be solved as it is">
      {error} <a href="#/flood/board">Go back to it</a>.
    </Intro>
  );
}

function claim({ rest, lowerBound }: Finding): string {
  if (rest.length === 0) return "This board is one color already.";
  return rest.length === lowerBound
    ? `Par is ${counted(rest.length, "move")}, proved to be the fewest.`
    : `${counted(rest.length, "move")}, the best found. The fewest possible is at least ${lowerBound}.`;
}

/** A phone may reload the page while the player is in the other game, so the steps and the place are kept. */
const NOTHING_KEPT = { board: "", moves: "", lowerBound: "0", at: "0" };

/** The steps that were being followed on this board. A second search that ran out of time might find others. */
function keptFinding(board: Board, kept: typeof NOTHING_KEPT): Finding | undefined {
  if (kept.board !== JSON.stringify(board)) return undefined;
  const finding = {
    played: [],
    rest: kept.moves.split(" ").map(Number),
    lowerBound: Number(kept.lowerBound),
  };
  try {
    return inspect(wasm.Game.open(unplayed(board)), (game) => {
      game.take(finding, false);
      return isSame(game.present(), finding) ? finding : undefined;
    });
  } catch {
    return undefined;
  }
}

/** The steps are shown only between searches, so that they never change while they are being followed. */
function Search({ board }: { board: Board }): JSX.Element {
  const [kept, keep] = useKept("steps", NOTHING_KEPT);
  const resumed = useMemo(() => keptFinding(board, kept), []);
  const first = useMemo(
    () => resumed ?? inspect(wasm.Game.open(unplayed(board)), (game) => game.present()),
    [],
  );
  const [reported, setReported] = useState(first);
  const [search, setSearch] = useState<{ from: Finding; seconds: number } | undefined>(
    resumed ? undefined : { from: first, seconds: FIRST_SECONDS },
  );
  const job = useJob(
    "game.improve",
    search ? [board, search.from, { time_limit: `${search.seconds}s` }] : null,
    (better) => setReported(better as Finding),
  );
  const best = job.value ?? reported;
  const steps = {
    board: JSON.stringify(board),
    moves: best.rest.join(" "),
    lowerBound: `${best.lowerBound}`,
  };
  const place =
    kept.board === steps.board && kept.moves === steps.moves ? Math.trunc(Number(kept.at)) || 0 : 0;
  const guesses = edited.value.doubtful?.length ?? 0;
  const warning = `${counted(guesses, "cell")} could not be read for sure, so these steps may not fit your game. Go back and check each ?.`;
  const head = (
    <div class="top stack">
      <h1 class="caption">
        Steps for <a href="#/flood/board">your board</a>
      </h1>
      <Verdict>
        <div class="spread">
          <p>
            {job.isBusy ? (
              <Busy>
                Solving, for up to {search?.seconds} seconds. The best so far is {best.rest.length}.
              </Busy>
            ) : (
              claim(best)
            )}
          </p>
          {job.isBusy && <Button label="Stop" onClick={() => setSearch(undefined)} />}
          {!job.isBusy && !job.retry && best.rest.length > best.lowerBound && (
            <Button
              label="Search more"
              onClick={() => setSearch({ from: best, seconds: LONGER_SECONDS + (search?.seconds ?? 0) })}
            />
          )}
        </div>
      </Verdict>
      <Problem {...job} />
      <Problem error={guesses > 0 ? warning : undefined} />
    </div>
  );
  return (
    <div class={`board-layout following ${board.free ? "free" : ""}`}>
      {head}
      <Following
        board={board}
        moves={job.isBusy ? [] : best.rest}
        place={place}
        onGo={(at) => keep({ ...steps, at: `${at}` })}
      />
    </div>
  );
}

interface FollowingProps {
  board: Board;
  moves: number[];
  /** How many of the moves have been played. */
  place: number;
  onGo: (place: number) => void;
}

function Following({ board, moves, place: given, onGo }: FollowingProps): JSX.Element {
  const swatches = useMemo(() => wasm.swatches(board), [board]);
  const within = (at: number): number => Math.min(Math.max(at, 0), moves.length);
  const at = within(given);
  const go = (to: number) => (): void => void (moves.length > 0 && onGo(within(to)));
  useKeys({ ArrowLeft: go(at - 1), ArrowRight: go(at + 1), Home: go(0), End: go(moves.length) });
  const next = moves[at];
  const swatch = next === undefined ? undefined : swatches[colorOf(next)]!;
  return (
    <>
      <BoardView
        label={`Your board, after ${counted(at, "move")}`}
        board={board}
        moves={moves.slice(0, at)}
        nextMove={next}
      />
      {moves.length > 0 && (
        <div class="side stack">
          <div class="row">
            <Button label="Back" icon={ChevronLeft} look="icon" isOff={at === 0} onClick={go(at - 1)} />
            <button
              type="button"
              class="next-step"
              style={swatch && styleOf(swatch)}
              aria-disabled={!swatch}
              aria-live="polite"
              data-focus
              onClick={go(at + 1)}
            >
              <b>{swatch ? `Step ${at + 1}: ${nameOf(swatch)}` : `Done in ${counted(at, "move")}`}</b>
              {swatch && (
                <span>
                  {board.free
                    ? `${capitalized(placeOf(board, cellOf(next!)))}. Then tap here.`
                    : "Play it, then tap here."}
                </span>
              )}
            </button>
            <Button label="To the start" icon={RotateCcw} look="icon" isOff={at === 0} onClick={go(0)} />
          </div>
          <ol class="step-list" aria-label="The colors to play">
            {moves.map((move, place) => (
              <li key={place}>
                <button
                  type="button"
                  class={place < at ? "done" : undefined}
                  aria-current={place === at ? "step" : undefined}
                  onClick={go(place === at ? place + 1 : place)}
                >
                  <b style={styleOf(swatches[colorOf(move)]!)}>{place + 1}</b>{" "}
                  {nameOf(swatches[colorOf(move)]!)}
                  <span class="unseen">{whereOf(board, move)}</span>
                </button>
              </li>
            ))}
          </ol>
          <small>
            The board shows how your game should look before each step.{" "}
            {board.free ? "The disc shows where to tap." : "Dots show what the step floods."}
          </small>
        </div>
      )}
    </>
  );
}
