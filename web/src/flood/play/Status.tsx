// What there is to say about the game in play: its result, a hint, or whether it is on par.

import type { JSX } from "preact";
import type { GameState } from "../../engine";
import { settings } from "../../settings";
import { Busy, Verdict, type Said } from "../../ui/parts";
import { counted } from "../../ui/words";
import { ColorName, MoveName } from "../board/ColorName";
import { colorOf } from "../boards";
import * as game from "../game";
import { endingOf } from "./Result";

function hintOf({ hint, outlook, played }: GameState): JSX.Element {
  if (game.hint.value === "searching") return <Busy>Looking for the best move</Busy>;
  const claim = outlook.isProved ? "a best move" : "the best found, unproved";
  const left = counted(outlook.best - played.length, "move");
  const swatches = game.swatches.value;
  const { key, label } = swatches[colorOf(hint!)]!;
  return (
    <>
      Play <MoveName board={game.board.value} swatches={swatches} move={hint!} />
      {key && key !== label && (
        <>
          , with the key <kbd>{key}</kbd>
        </>
      )}
      . It is {claim}, with {left} to go.
    </>
  );
}

/** The goal of a game of free moves. */
function goal(): JSX.Element {
  const target = game.target.value;
  return <>Make the board {target ? <ColorName swatch={target} /> : "one color"}.</>;
}

function parSignalOf({ isOnPar, outlook }: GameState): Said {
  const best = `The best ${isOnPar === false && outlook.isProved ? "finish" : "found"} from here`;
  if (isOnPar) return ["good", "Still on par."];
  if (isOnPar === false) return ["bad", `Off par. ${best} takes ${outlook.best} in all.`];
  if (game.search.value === "position") return ["plain", <Busy>Checking this move</Busy>];
  return ["plain", `Not known to be on par. ${best} takes ${outlook.best} in all.`];
}

function statusOf(state: GameState, hasBrush: boolean): Said {
  const { free } = game.board.value;
  const { cellsLeft, played, par, moveLimit } = state;
  if (cellsLeft === 0 && played.length === 0) return ["plain", "This board is one color already."];
  if (cellsLeft === 0) {
    const { title, text } = endingOf(state);
    return [state.isWon ? "good" : "bad", `${title} ${text}`];
  }
  if (game.hint.value !== "off") return ["plain", hintOf(state)];
  if (moveLimit != null && moveLimit < par.lowerBound)
    return ["bad", `No game fits this board's limit of ${moveLimit}. Give yourself spare moves below.`];
  if (state.isOutOfMoves)
    return ["bad", [<strong>Out of moves.</strong>, " Undo, restart, or play on to the end."]];
  if (free && (played.length === 0 || !hasBrush))
    return [
      "plain",
      [goal(), hasBrush ? " Now pick a patch to repaint." : " Pick a color, and then a patch to repaint."],
    ];
  if (played.length === 0)
    return ["plain", "Pick colors to grow the flood from the ring, until it fills the board."];
  if (settings.value.parSignal) return parSignalOf(state);
  if (moveLimit == null) return ["plain", `${counted(played.length, "move")} played.`];
  return ["plain", `${counted(moveLimit - played.length, "move")} left.`];
}

/** `hasBrush` says whether a color has been picked for a free move. */
export function Status({ hasBrush }: { hasBrush: boolean }): JSX.Element {
  const [tone, text] = statusOf(game.state.value, hasBrush);
  return <Verdict tone={tone}>{text}</Verdict>;
}
