// The library: every game that was begun in this browser.

import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { go } from "../../route";
import { Button, Segments } from "../../ui/controls";
import { Dialog, Intro, Problem } from "../../ui/parts";
import { counted } from "../../ui/words";
import { BoardView } from "../board/BoardView";
import { checked, describe, titleOf } from "../boards";
import { dealNext, resume } from "../opening";
import { DailyRecord } from "./DailyRecord";
import { ownId } from "./keeping";
import * as records from "./records";
import type { KeptGame } from "./records";

/** Each game's picture takes time to draw, so the list grows by this many at a time. */
const PAGE = 20;
const FILTERS = { all: "All", unfinished: "Unfinished", finished: "Finished" };

function resultText(game: KeptGame): string {
  const { isWon, par, isParProved } = game.result;
  const against = isParProved ? `par ${par}` : `best found ${par}`;
  if (!records.isFinished(game)) return `Unfinished, ${counted(game.at, "move")} in, ${against}`;
  return `${!isWon ? "Finished late" : records.isPerfect(game.result, game.at) ? "Perfect" : "Won"} in ${game.at}, ${against}`;
}

/** A damaged game has no picture. Opening it says what is wrong. */
function Picture({ game }: { game: KeptGame }): JSX.Element {
  const board = useMemo(() => {
    try {
      return checked({ ...game, moves: [], at: 0, best: [] }).board;
    } catch {
      return undefined;
    }
  }, [game.id]);
  return <div aria-hidden>{board && <BoardView label="Its board" board={board} moves={[]} />}</div>;
}

function Row({ game, onDelete }: { game: KeptGame; onDelete: () => void }): JSX.Element {
  const time = new Date(game.playedAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const title = titleOf(game.board, game.day);
  return (
    <li class="card row">
      <Picture game={game} />
      <button type="button" class="open" onClick={() => resume(game.id) && go("flood")}>
        <b>
          {title} {game.id === ownId() && <span class="tag">in play</span>}
        </b>{" "}
        <span class={game.result.isWon ? "won" : undefined}>{resultText(game)}</span>{" "}
        <small>
          {describe(game.board)} · {time}
        </small>
      </button>
      <Button label={`Delete ${title} of ${time}`} icon={Trash2} look="icon" onClick={onDelete} />
    </li>
  );
}

export function Games(): JSX.Element {
  const [games, ids] = useMemo(() => [records.all(), records.ids()] as const, [records.changes.value]);
  const [filter, setFilter] = useState<keyof typeof FILTERS>("all");
  const [count, setCount] = useState(PAGE);
  const [toDelete, setToDelete] = useState<KeptGame[]>();
  const chosen = games.filter(
    (game) => filter === "all" || records.isFinished(game) === (filter === "finished"),
  );
  const unreadable = ids.length - games.length;
  const remove = (): void => {
    toDelete?.forEach(({ id }) => records.remove(id));
    if (toDelete?.some(({ id }) => id === ownId())) dealNext();
    setToDelete(undefined);
  };
  return (
    <div class="duel library">
      <Intro title="Your games">Every game that you begin is kept in this browser until you delete it.</Intro>
      <div class="stack">
        <Segments label="Show" value={filter} onChange={setFilter} names={FILTERS} />
        <Problem
          error={
            unreadable > 0
              ? `${counted(unreadable, "stored game")} could not be read, and will be left as stored. Reloading may help.`
              : undefined
          }
        />
        {chosen.length === 0 && (
          <p>
            There are none yet. <a href="#/flood">Play a move</a>, and the game will be here.
          </p>
        )}
        <ul class="games stack" aria-label="Games">
          {chosen.slice(0, count).map((game) => (
            <Row key={game.id} game={game} onDelete={() => setToDelete([game])} />
          ))}
        </ul>
        <div class="buttons">
          {chosen.length > count && <Button label="Show more" onClick={() => setCount(count + PAGE)} />}
          {chosen.length > 1 && (
            <Button label={`Delete these ${chosen.length} games`} onClick={() => setToDelete(chosen)} />
          )}
        </div>
      </div>
      <DailyRecord games={games} />
      {toDelete && (
        <Dialog
          title={toDelete.length === 1 ? "Delete this game?" : `Delete ${toDelete.length} games?`}
          onClose={() => setToDelete(undefined)}
        >
          <p>
            {toDelete.length === 1 &&
              `${titleOf(toDelete[0]!.board, toDelete[0]!.day)}: ${resultText(toDelete[0]!)}. `}
            This cannot be undone.
            {toDelete.some(({ day }) => day) && " A daily game also leaves the record of daily boards."}
          </p>
          <div class="buttons">
            <Button label="Keep" onClick={() => setToDelete(undefined)} />
            <Button label="Delete" look="primary" onClick={remove} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
