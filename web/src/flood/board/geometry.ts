// Where the cells of a board lie, for each shape. The unit is the width of a cell.

import type { Board } from "../../engine";
import { heightOf } from "../boards";

export type Point = readonly [x: number, y: number];

export interface Geometry {
  size: Point;
  /** The width of the largest circle in a cell. */
  innerWidth: number;
  center: (cell: number) => Point;
  /** In turn around the cell. */
  corners: (cell: number) => Point[];
  /** The cell or hole at a point, unless that is off the board. */
  cellAt: (point: Point) => number | undefined;
}

/** Half of the side of a triangle of width 1, and the whole side of a hexagon of that width. */
const STEP = 1 / Math.sqrt(3);

interface Tiling {
  size: Point;
  rowHeight: number;
  center: (row: number, column: number) => Point;
  /** As offsets from the center. */
  corners: (row: number, column: number) => Point[];
}

function tilingOf({ shape }: Board, width: number, height: number): Tiling {
  if (shape === "hexagons") {
    const corner = (turn: number): Point => [
      STEP * Math.sin((turn * Math.PI) / 3),
      STEP * Math.cos((turn * Math.PI) / 3),
    ];
    return {
      size: [width + 0.5, STEP * (1.5 * height + 0.5)],
      rowHeight: 1.5 * STEP,
      center: (row, column) => [column + 0.5 + 0.5 * (row & 1), STEP * (1.5 * row + 1)],
      corners: () => [0, 1, 2, 3, 4, 5].map(corner),
    };
  }
  if (shape) {
    /** A third of the width, toward the cell's upright side. */
    const third = (row: number, column: number): number =>
      (((row + column) & 1) === (shape === "triangles" ? 0 : 1) ? 1 : -1) / 3;
    return {
      size: [width, STEP * (height + 1)],
      rowHeight: STEP,
      center: (row, column) => [column + 0.5 + third(row, column) / 2, STEP * (row + 1)],
      corners: (row, column) => [
        [-2 * third(row, column), 0],
        [third(row, column), -STEP],
        [third(row, column), STEP],
      ],
    };
  }
  return {
    size: [width, height],
    rowHeight: 1,
    center: (row, column) => [column + 0.5, row + 0.5],
    corners: () => [
      [-0.5, -0.5],
      [0.5, -0.5],
      [0.5, 0.5],
      [-0.5, 0.5],
    ],
  };
}

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

export function geometryOf(board: Board): Geometry {
  const [width, height] = [board.width, heightOf(board)];
  const tiling = tilingOf(board, width, height);
  const place = (cell: number): [number, number] => [Math.floor(cell / width), cell % width];
  const center = (cell: number): Point => tiling.center(...place(cell));
  const corners = (cell: number): Point[] => {
    const [x, y] = center(cell);
    return tiling.corners(...place(cell)).map(([across, down]) => [x + across, y + down]);
  };
  // In each of these tilings, a point lies in the cell whose center is nearest.
  const cellAt = (point: Point): number | undefined => {
    const [nearRow, nearColumn] = [Math.floor(point[1] / tiling.rowHeight), Math.floor(point[0])];
    let [least, found] = [Infinity, undefined as number | undefined];
    for (let row = nearRow - 1; row <= nearRow + 1; row++) {
      for (let column = nearColumn - 1; column <= nearColumn + 1; column++) {
        const away = distance(point, tiling.center(row, column));
        const isOnBoard = row >= 0 && row < height && column >= 0 && column < width;
        if (away < least) [least, found] = [away, isOnBoard ? row * width + column : undefined];
      }
    }
    return found;
  };
  const innerWidth = board.shape?.endsWith("triangles") ? 2 / 3 : 1;
  return { size: tiling.size, innerWidth, center, corners, cellAt };
}
