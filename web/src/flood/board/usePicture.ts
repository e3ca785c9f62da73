// Keeps a canvas showing a position. A move's new color spreads as a wave from where it was played.

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { cellOf, colorOf, positionAfter, type Position } from "../boards";
import { draw, type Scene } from "./draw";
import { distance } from "./geometry";

/** Long enough to show where the flood grew, and too short to hold up the next move. */
const WAVE_MS = 260;

export interface Moves {
  /** The moves played. With none given, the board is drawn as it is, and need not be a valid one. */
  moves?: number[];
  /** The move that is pointed out. */
  nextMove?: number;
}

type Setting = Omit<Scene, "colorAt" | "isOutlined" | "isGained" | "spot">;

/** Returns the position. */
export function usePicture(
  canvas: RefObject<HTMLCanvasElement | null>,
  setting: Setting,
  { moves, nextMove }: Moves,
): Position {
  const { board, geometry, swatches, marks, doubtful, cursor } = setting;
  const position = useMemo<Position>(
    () => (moves ? positionAfter(board, moves) : { colors: board.cells }),
    [board, moves?.join()],
  );
  const next = useMemo(
    () => (moves && nextMove !== undefined ? positionAfter(board, [...moves, nextMove]) : undefined),
    [position, nextMove],
  );
  const wave = useRef({ board, from: position, to: position, began: 0 });

  useLayoutEffect(() => {
    const element = canvas.current!;
    if (wave.current.to !== position) {
      const isStill = wave.current.board !== board || matchMedia("(prefers-reduced-motion: reduce)").matches;
      wave.current = {
        board,
        from: isStill ? position : wave.current.to,
        to: position,
        began: performance.now(),
      };
    }
    const { from, began } = wave.current;
    const origin = geometry.center(board.free ? cellOf(moves?.at(-1) ?? 0) : board.start);
    const away = (cell: number): number => distance(origin, geometry.center(cell));
    const differs = (cell: number): boolean => from.colors[cell] !== position.colors[cell];
    const farthest = board.cells.reduce(
      (most, _, cell) => (differs(cell) ? Math.max(most, away(cell)) : most),
      0,
    );
    const spot = board.free && next ? { cell: cellOf(nextMove!), color: colorOf(nextMove!) } : undefined;
    let frame = 0;
    const paint = (): void => {
      const part = from === position ? 1 : (performance.now() - began) / WAVE_MS;
      const shown = (cell: number): Position =>
        part >= 1 || away(cell) <= part * farthest ? position : from;
      const { width, height } = element.getBoundingClientRect();
      element.width = Math.round(width * devicePixelRatio);
      element.height = Math.round(height * devicePixelRatio);
      draw(element, {
        ...setting,
        spot,
        colorAt: (cell) => shown(cell).colors[cell]!,
        isOutlined: (cell) =>
          spot ? next!.colors[cell] !== position.colors[cell] : Boolean(shown(cell).flooded?.[cell]),
        isGained: (cell) => Boolean(next?.flooded?.[cell]),
      });
      cancelAnimationFrame(frame);
      if (part < 1) frame = requestAnimationFrame(paint);
    };
    // An observer also fires once at the start, which paints the first frame.
    const observer = new ResizeObserver(paint);
    observer.observe(element);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [board, swatches, position, next, marks, doubtful, cursor]);
  return position;
}
