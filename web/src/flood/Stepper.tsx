// Controls for stepping through a list of moves.

import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Board, JudgedMove, Swatch } from "../engine";
import { Button } from "../ui/controls";
import { useKeys } from "../ui/useKeys";
import { counted } from "../ui/words";
import { nameOf, styleOf, whereOf } from "./board/ColorName";
import { colorOf } from "./boards";

/** Long enough for a move to spread across the board and be seen. */
const STEP_MS = 600;

interface Place {
  /** The moves made so far. */
  at: number;
  onChange: (at: number) => void;
}

export function Stepper({ at, last, onChange }: Place & { last: number }): JSX.Element {
  const [isStarted, setStarted] = useState(false);
  const isRunning = isStarted && at < last;
  useEffect(() => {
    if (!isRunning) return setStarted(false);
    const timer = setTimeout(() => onChange(at + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isRunning, at]);
  const move = (to: number) => (): void => {
    setStarted(false);
    onChange(Math.min(Math.max(to, 0), last));
  };
  const toggle = (): void => {
    if (at >= last) onChange(0);
    setStarted(!isRunning);
  };
  useKeys({ ArrowLeft: move(at - 1), ArrowRight: move(at + 1), Home: move(0), End: move(last) });
  return (
    <div class="stepper row" role="group" aria-label="Step through the moves">
      <Button label="To the start" icon={ChevronFirst} look="icon" isOff={at === 0} onClick={move(0)} />
      <Button label="Back" icon={ChevronLeft} look="icon" isOff={at === 0} onClick={move(at - 1)} />
      <Button
        label={isRunning ? "Pause" : "Watch"}
        icon={isRunning ? Pause : Play}
        look="primary"
        isOff={last === 0}
        onClick={toggle}
      />
      <Button label="Forward" icon={ChevronRight} look="icon" isOff={at >= last} onClick={move(at + 1)} />
      <Button label="To the end" icon={ChevronLast} look="icon" isOff={at >= last} onClick={move(last)} />
    </div>
  );
}

interface MoveListProps extends Place {
  label: string;
  board: Board;
  moves: number[];
  swatches: Swatch[];
  judged?: JudgedMove[];
  /** The first move shown. */
  from?: number;
}

export function lossOf({ cost }: JudgedMove): string {
  return `lost ${cost === 1 ? "a move" : cost ? counted(cost, "move") : "a move or more"}`;
}

/** What is written on a move's tile, and the same in words. */
function badgeOf(move: JudgedMove | undefined): [string | undefined, string] {
  if (move?.judgment === "lost") return [`+${move.cost ?? ""}`, `, ${lossOf(move)}`];
  return move?.judgment === "unknown" ? ["?", ", not judged"] : [undefined, ""];
}

/** A tile for each move. Choosing one goes to the position before it. */
export function MoveList(props: MoveListProps): JSX.Element {
  const { label, board, moves, swatches, judged, from = 0, at, onChange } = props;
  return (
    <ol class="move-list wrap" aria-label={label}>
      {moves.slice(from).map((move, offset) => {
        const swatch = swatches[colorOf(move)]!;
        const place = from + offset;
        const [badge, judgment] = badgeOf(judged?.[place]);
        const name = `Move ${place + 1}: ${nameOf(swatch)}${whereOf(board, move)}${judgment}`;
        return (
          <li key={place}>
            <button
              type="button"
              data-badge={badge}
              style={styleOf(swatch)}
              aria-label={name}
              title={name}
              aria-current={place === at ? "step" : undefined}
              onClick={() => onChange(place)}
            >
              {swatch.mark}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
