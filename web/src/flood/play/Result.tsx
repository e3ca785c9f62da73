// The end of a game, shown over the finished board.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameState } from "../../engine";
import { go } from "../../route";
import { Button } from "../../ui/controls";
import { counted } from "../../ui/words";
import * as game from "../game";
import { isPerfect, resultOf } from "../library/records";
import { dealNext } from "../opening";

/** The card appears under the finger that made the last move, so it lets a double tap pass first. */
const DOUBLE_TAP_MS = 700;

export function endingOf(state: GameState): { title: string; text: string } {
  const { played, par, isWon, moveLimit } = state;
  const over = played.length - par.best;
  const least = par.isProved ? "the proved minimum" : "the best found, though not proved the minimum";
  const against = over > 0 ? `${over} over ${par.isProved ? "par" : "the best found"}` : least;
  return {
    title: !isWon
      ? "Finished, but too late."
      : isPerfect(resultOf(state), played.length)
        ? "Perfect!"
        : "You win!",
    text: `${counted(played.length, "move")}, ${against}.${isWon ? "" : ` The limit was ${moveLimit}.`}`,
  };
}

export function Result(): JSX.Element {
  const { title, text } = endingOf(game.state.value);
  const card = useRef<HTMLElement>(null);
  const [takesTaps, setTakesTaps] = useState(false);
  // The card takes the focus, and none of its buttons, since Enter too may be pressed twice.
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    const timer = setTimeout(() => setTakesTaps(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section
      ref={card}
      class={`result card stack ${takesTaps ? "" : "new"}`}
      aria-label="Result"
      tabIndex={-1}
    >
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="buttons">
        <Button label="Review" onClick={() => go("flood/review")} />
        <Button label="Replay" onClick={game.restart} />
        <Button label="Next board" look="primary" onClick={dealNext} />
      </div>
    </section>
  );
}
