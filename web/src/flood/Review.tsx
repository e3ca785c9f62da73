// The game so far, move by move. A move lost ground if it made the shortest possible game longer, and
// the review then offers a better line: moves that finish sooner from the same position.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { JudgedMove } from "../engine";
import { go } from "../route";
import { Button } from "../ui/controls";
import { Busy, Card, Intro, Stat, Verdict } from "../ui/parts";
import { sentence } from "../ui/messages";
import { counted } from "../ui/words";
import { BoardView } from "./board/BoardView";
import { MoveName } from "./board/ColorName";
import * as game from "./game";
import { playOnFrom } from "./opening";
import { ParStat, SearchButton } from "./ParStat";
import { lossOf, MoveList, Stepper } from "./Stepper";

export function Review(): JSX.Element {
  const { played } = game.state.value;
  return played.length > 0 ? (
    <ReviewOf key={played.join()} played={played} />
  ) : (
    <Intro title="Nothing to review yet">
      <a href="#/flood">Play some moves</a> or <a href="#/flood/board">open a saved game</a>. The review marks
      each move that lost ground, and shows a better line.
    </Intro>
  );
}

function Name({ move }: { move: number }): JSX.Element {
  return <MoveName board={game.board.value} swatches={game.swatches.value} move={move} />;
}

function MoveComment({ at, played, move }: { at: number; played: number; move: JudgedMove }): JSX.Element {
  const better = move.better[0];
  const gained = `It ${game.board.value.free ? "joined" : "flooded"} ${counted(move.gain, "cell")}.`;
  return (
    <>
      Move {at + 1}, <Name move={played} />, {move.judgment === "best" && `was a best move. ${gained}`}
      {move.judgment === "unknown" && "is not judged: no search has settled it."}
      {move.judgment === "lost" && `${lossOf(move)}. ${move.why ? sentence(move.why) : gained}`}
      {better !== undefined && (
        <>
          {" "}
          With <Name move={better} /> the game could have ended in {at + move.better.length}.
        </>
      )}
    </>
  );
}

function ReviewOf({ played }: { played: number[] }): JSX.Element {
  const swatches = game.swatches.value;
  const moves = game.review();
  const judgments = moves.map((move) => move.judgment);
  const [chosen, setAt] = useState<number>();
  const [betterLine, setBetterLine] = useState<{ from: number; line: number[] }>();
  const line = betterLine?.line ?? played;
  // Until the player chooses a move, the view follows the first lost one as the judgments come in.
  const at = chosen ?? Math.max(judgments.indexOf("lost"), 0);
  const position = { board: game.board.value, moves: line.slice(0, at), nextMove: line[at] };
  const count = (kind: string): number => judgments.filter((judgment) => judgment === kind).length;
  const lost = count("lost");
  const unknown = count("unknown");
  const move = betterLine ? undefined : moves[at];
  const isSearching = game.search.value === "par" || game.search.value === "position";
  const shown = { board: game.board.value, swatches, at, onChange: setAt };
  const showBetter = (better: number[]): void => {
    setAt(at);
    setBetterLine({ from: at, line: [...played.slice(0, at), ...better] });
  };
  const showPlayed = (to: number): void => {
    setBetterLine(undefined);
    setAt(to);
  };
  const playOn = (): void => {
    playOnFrom(line.slice(0, at));
    if (betterLine) game.askHint();
    go("flood");
  };

  return (
    <div class="board-layout">
      <div class="top">
        <h1 class="unseen">Review</h1>
        <div class="stats">
          <Stat title="Moves" note={game.state.value.cellsLeft > 0 ? "so far" : "finished"}>
            {played.length}
          </Stat>
          <ParStat />
          <Stat title="Mistakes" note={unknown > 0 ? `${unknown} not judged` : "all judged"}>
            {lost}
          </Stat>
        </div>
      </div>
      <BoardView label={`The board after ${counted(at, "move")}`} {...position} />
      <div class="side stack">
        <Stepper at={at} last={line.length} onChange={setAt} />
        <Verdict tone={betterLine ? "good" : move?.judgment === "lost" ? "bad" : "plain"}>
          {move ? (
            <MoveComment at={at} played={played[at]!} move={move} />
          ) : at < line.length ? (
            <>
              Move {at + 1} of {line.length} in the better game: <Name move={line[at]!} />.
            </>
          ) : betterLine ? (
            `The better game ends here, in ${at}.`
          ) : (
            `That is all ${counted(at, "move")}.`
          )}
        </Verdict>
        <div class="buttons">
          {move && move.better.length > 0 && (
            <Button label="Better line" look="primary" onClick={() => showBetter(move.better)} />
          )}
          <Button label="Play on from here" onClick={playOn} />
          {betterLine && <Button label="Back to your game" onClick={() => showPlayed(betterLine.from)} />}
        </div>
        {betterLine && (
          <Card title={`A better line from move ${betterLine.from + 1}`}>
            <MoveList label="The better line" moves={line} from={betterLine.from} {...shown} />
          </Card>
        )}
        <Card title="Your game">
          <MoveList
            label="Your moves"
            moves={played}
            {...shown}
            judged={moves}
            at={betterLine ? -1 : at}
            onChange={showPlayed}
          />
          <small>
            {game.board.value.free
              ? "The disc shows where the chosen move is played."
              : "Dots show what the chosen move floods."}{" "}
            {lost > 0
              ? "A move marked + made the game that much longer."
              : unknown === 0 && "Every move was a best one."}
          </small>
          {unknown > 0 && (
            <div class="spread">
              <small>
                {isSearching ? <Busy>Judging the moves marked ?</Busy> : "The moves marked ? are not judged."}
              </small>
              <SearchButton isSearching={isSearching} />
            </div>
          )}
        </Card>
      </div>
    </div>
  );
}
