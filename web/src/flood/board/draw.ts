// A position on a canvas. Each cell is a tile, but the flood is one shape with an outline, and so is the
// patch that a free move is about to repaint.
// Whatever is drawn on a large cell stays in its middle half, so that the screenshot reader can read the page.

import type { Board, Swatch } from "../../engine";
import { css } from "./ColorName";
import type { Geometry, Point } from "./geometry";

export interface Scene {
  board: Board;
  geometry: Geometry;
  swatches: Swatch[];
  colorAt: (cell: number) => number;
  isOutlined: (cell: number) => boolean;
  /** Whether the move that is pointed out takes in this cell. */
  isGained?: (cell: number) => boolean;
  /** Where the free move that is pointed out is played, and its color. */
  spot?: { cell: number; color: number };
  marks?: boolean;
  /** Whether holes are drawn faintly, so that they can be painted. */
  showsHoles?: boolean;
  /** The cells whose color is a guess. */
  doubtful?: number[];
  cursor?: number;
}

const DARK = "#14161c";
/** In CSS pixels. On smaller cells, the gaps between tiles would hide too much of the color. */
const MIN_TILE = 12;
/** In CSS pixels. On smaller cells, a mark could not be read. */
const MIN_MARKED = 6;

/** The paths of a board's cells, in the canvas's own pixels. */
class Paths {
  /** The width of the largest circle in a cell. */
  readonly side: number;
  private readonly scale: Point;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly scene: Scene,
  ) {
    const { size, innerWidth } = scene.geometry;
    this.scale = [canvas.width / size[0], canvas.height / size[1]];
    this.side = Math.min(...this.scale) * innerWidth;
  }

  /** Squares lie on whole pixels, so that their edges are sharp. */
  private place([x, y]: Point): Point {
    const fit = this.scene.board.shape ? Number : Math.round;
    return [fit(x * this.scale[0]), fit(y * this.scale[1])];
  }

  center(cell: number): Point {
    return this.place(this.scene.geometry.center(cell));
  }

  /** The cell, made smaller by `inset` on every side. */
  tile(cell: number, inset: number): Path2D {
    const corners = this.scene.geometry.corners(cell).map((corner) => this.place(corner));
    const path = new Path2D();
    if (this.scene.board.shape) {
      const [x, y] = this.center(cell);
      const part = 1 - (2 * inset) / this.side;
      corners.forEach(([cornerX, cornerY]) =>
        path.lineTo(x + part * (cornerX - x), y + part * (cornerY - y)),
      );
      path.closePath();
    } else {
      const [[left, top], , [right, bottom]] = corners as [Point, Point, Point];
      const [width, height] = [right - left - 2 * inset, bottom - top - 2 * inset];
      path.roundRect(left + inset, top + inset, width, height, inset > 0 ? this.side / 7 : 0);
    }
    return path;
  }

  circle(cell: number, radius: number): Path2D {
    const path = new Path2D();
    path.arc(...this.center(cell), radius, 0, 2 * Math.PI);
    return path;
  }

  /** The sides of the outlined cells that face other cells. A patch also has those at the board's edge. */
  outline(): Path2D {
    const { board, geometry, isOutlined } = this.scene;
    const path = new Path2D();
    board.cells.forEach((_, cell) => {
      if (!isOutlined(cell)) return;
      const [x, y] = geometry.center(cell);
      geometry.corners(cell).forEach((from, at, corners) => {
        const to = corners.at(at - 1)!;
        const beyond = geometry.cellAt([from[0] + to[0] - x, from[1] + to[1] - y]);
        if (beyond === undefined ? !board.free : isOutlined(beyond)) return;
        path.moveTo(...this.place(from));
        path.lineTo(...this.place(to));
      });
    });
    return path;
  }
}

export function draw(canvas: HTMLCanvasElement, scene: Scene): void {
  const { board, swatches, colorAt, isOutlined, isGained, spot, doubtful = [], cursor } = scene;
  const pen = canvas.getContext("2d")!;
  const paths = new Paths(canvas, scene);
  const { side } = paths;
  const squareGap = side < MIN_TILE * devicePixelRatio ? 0 : Math.max(1, Math.round(side / 36));
  const gap = board.shape ? squareGap * 0.6 : squareGap;
  const hasMarks = scene.marks && side >= MIN_MARKED * devicePixelRatio;
  const start = board.free ? undefined : board.start;
  const write = (cell: number, text: string): void => {
    const [x, y] = paths.center(cell);
    pen.fillText(text, x, y + side * 0.04, side * 0.8);
  };
  // White inside black shows on every shade.
  const stroke = (path: Path2D, weight: number): void => {
    Object.assign(pen, { strokeStyle: DARK, lineWidth: 2.2 * weight }).stroke(path);
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: weight }).stroke(path);
  };

  pen.clearRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
  pen.font = `600 ${Math.round(Math.max(side * 0.44, Math.min(side, 10 * devicePixelRatio)))}px ${getComputedStyle(canvas).fontFamily}`;
  board.cells.forEach((_, cell) => {
    const swatch = swatches[colorAt(cell)];
    if (!swatch) {
      if (scene.showsHoles)
        Object.assign(pen, { strokeStyle: "#8885", lineWidth: 1 }).stroke(paths.tile(cell, gap));
      return;
    }
    // Slanted edges that only meet would leave a hairline between them, so they overlap a little.
    const inset = isOutlined(cell) || gap === 0 ? (board.shape ? -0.5 : 0) : gap;
    pen.fillStyle = css(swatch.shade);
    pen.fill(paths.tile(cell, inset));
    if (isOutlined(cell) && !board.free) return;
    pen.fillStyle = css(swatch.ink);
    if (isGained?.(cell)) {
      pen.fill(paths.circle(cell, side * (hasMarks ? 0.25 : 0.17)));
      pen.fillStyle = css(swatch.shade);
    }
    const mark = doubtful.includes(cell) ? "?" : hasMarks && cell !== start && swatch.mark;
    if (mark) write(cell, mark);
  });

  stroke(paths.outline(), Math.min(Math.max(side / 16, devicePixelRatio), 3 * devicePixelRatio));
  const ringWeight = Math.max(side / 15, 1.5 * devicePixelRatio);
  if (start !== undefined)
    stroke(paths.circle(start, Math.max(side * 0.17, 3 * devicePixelRatio)), ringWeight);
  if (spot) {
    const { shade, ink, mark } = swatches[spot.color]!;
    const disc = paths.circle(spot.cell, Math.max(side * 0.36, 8 * devicePixelRatio));
    stroke(disc, 1.5 * ringWeight);
    Object.assign(pen, { fillStyle: css(shade) }).fill(disc);
    pen.fillStyle = css(ink);
    write(spot.cell, mark);
  }
  for (const cell of cursor === undefined ? doubtful : [...doubtful, cursor])
    stroke(paths.tile(cell, side / 10), Math.max(side / 14, 1));
}
