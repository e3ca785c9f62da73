// Painting with a pointer. A touch may turn out to be the first finger of a pinch, so it paints only
// once it has moved or ended, and a second finger takes back what it painted.

import { useRef } from "preact/hooks";
import { distance, type Point } from "./geometry";

/** One drag of the brush. */
export interface Stroke {
  paint: (cell: number) => void;
  takeBack: () => void;
}

/** In cells. It is shorter than the way across any cell's corner that one would want painted. */
const STEP = 0.3;

type Handler = (event: PointerEvent) => void;
type Handlers = Record<"onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel", Handler>;

export function useStrokes(
  begin: (() => Stroke) | undefined,
  pointOf: (event: PointerEvent) => Point,
  cellAt: (point: Point) => number | undefined,
): Handlers {
  const drag = useRef<{ pointer: number; last: Point; stroke?: Stroke } | undefined>(undefined);
  const paintTo = (to: Point): void => {
    if (!drag.current || !begin) return;
    const from = drag.current.last;
    const stroke = (drag.current.stroke ??= begin());
    // A quick stroke skips cells between two events, so they are filled in.
    const steps = Math.max(Math.ceil(distance(from, to) / STEP), 1);
    for (let step = 0; step <= steps; step++) {
      const along = (axis: 0 | 1): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      const cell = cellAt([along(0), along(1)]);
      if (cell !== undefined) stroke.paint(cell);
    }
    drag.current.last = to;
  };
  const cancel = (): void => {
    drag.current?.stroke?.takeBack();
    drag.current = undefined;
  };
  return {
    onPointerDown: (event) => {
      if (!event.isPrimary) return cancel();
      if (!begin || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      drag.current = { pointer: event.pointerId, last: pointOf(event) };
      if (event.pointerType !== "touch") paintTo(pointOf(event));
    },
    onPointerMove: (event) => {
      if (drag.current?.pointer !== event.pointerId) return;
      if (drag.current.stroke || distance(drag.current.last, pointOf(event)) > STEP) paintTo(pointOf(event));
    },
    onPointerUp: (event) => {
      if (drag.current?.pointer !== event.pointerId) return;
      paintTo(drag.current.last);
      drag.current = undefined;
    },
    onPointerCancel: cancel,
  };
}
