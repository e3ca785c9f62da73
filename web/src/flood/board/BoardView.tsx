// A board on the page, with the pointer and the cursor on it.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { wasm, type Board } from "../../engine";
import { settings } from "../../settings";
import { capitalized } from "../../ui/words";
import { heightOf, placeOf } from "../boards";
import { nameOf } from "./ColorName";
import { geometryOf, type Point } from "./geometry";
import { usePicture, type Moves } from "./usePicture";
import { useStrokes, type Stroke } from "./useStrokes";

/** A board with a longer side than this many times the other would be too thin, so its cells are stretched. */
const MAX_RATIO = 12;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props extends Moves {
  label: string;
  board: Board;
  /** The cells whose color is a guess. */
  doubtful?: number[];
  /** A cell outside the flood was clicked, or chosen with Enter or Space. */
  onPick?: (cell: number) => void;
  /** With this, the pointer paints and does not pick. */
  beginStroke?: () => Stroke;
  /** Shown over the board. */
  children?: ComponentChildren;
}

export function BoardView(props: Props): JSX.Element {
  const { label, board, moves, doubtful, onPick, beginStroke, children } = props;
  const [columns, rows] = [board.width, heightOf(board)];
  const swatches = useMemo(() => wasm.swatches(board), [board.labels, board.shades]);
  const geometry = useMemo(() => geometryOf(board), [columns, rows, board.shape]);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [place, setCursor] = useState<number>();
  const cursor = place === undefined ? undefined : Math.min(place, board.cells.length - 1);
  const { marks } = settings.value;
  const setting = { board, geometry, swatches, marks, doubtful, cursor, showsHoles: !moves };
  const position = usePicture(canvas, setting, props);

  const pointOf = (event: MouseEvent): Point => {
    const { x, y, width, height } = canvas.current!.getBoundingClientRect();
    return [
      ((event.clientX - x) / width) * geometry.size[0],
      ((event.clientY - y) / height) * geometry.size[1],
    ];
  };
  const strokes = useStrokes(beginStroke, pointOf, geometry.cellAt);
  const pick = (cell: number | undefined): void => {
    if (cell !== undefined && !position.flooded?.[cell]) onPick?.(cell);
  };
  const click = (event: MouseEvent): void => {
    setCursor(undefined);
    if (!beginStroke) pick(geometry.cellAt(pointOf(event)));
  };
  const keyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    const from = cursor ?? board.start;
    const within = (at: number, count: number): number => Math.min(Math.max(at, 0), count - 1);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (arrow)
      setCursor(
        within(Math.floor(from / columns) + arrow[1], rows) * columns +
          within((from % columns) + arrow[0], columns),
      );
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (cursor === undefined) setCursor(from);
    else pick(cursor);
    event.preventDefault();
  };
  const describe = (cell: number): string => {
    const swatch = swatches[position.colors[cell]!];
    const color = position.flooded?.[cell] ? "flooded" : swatch ? nameOf(swatch) : "a hole";
    return `${capitalized(placeOf(board, cell))}: ${color}${doubtful?.includes(cell) ? ", a guess" : ""}`;
  };

  const ratio = Math.min(Math.max(geometry.size[0] / geometry.size[1], 1 / MAX_RATIO), MAX_RATIO);
  return (
    <div class="board" style={{ "--ratio": ratio }}>
      {onPick ? (
        <canvas
          ref={canvas}
          class={beginStroke ? "painted" : "played"}
          role="application"
          aria-label={`${label}. The arrows move a cursor, and Enter picks its cell.`}
          tabIndex={0}
          data-focus
          {...strokes}
          onClick={click}
          onKeyDown={keyDown}
          onBlur={() => setCursor(undefined)}
        />
      ) : (
        <canvas ref={canvas} role="img" aria-label={label} />
      )}
      {children}
      <span class="unseen" aria-live="polite">
        {cursor !== undefined && describe(cursor)}
      </span>
    </div>
  );
}
