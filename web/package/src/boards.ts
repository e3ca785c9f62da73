// What Flood's jobs share: the forms of a board, the options for reading one, and notes on it.

import type { Message, SearchProgress } from "../wasm/flood/records.js";
import { failure, worded } from "./error.js";
import { BUDGET, jsonOf, type Budget, type RunOptions } from "./options.js";

/** A color. In results it is always text. */
export type Label = string | number;

/** Rows of labels, in which a text is a row of one-character labels. */
export type Rows = readonly (readonly Label[] | string)[];

/** A board in the format `json`. The result of `generate` is one. */
export type BoardObject = (
  { rows: Rows } | { colors: readonly Label[]; edges: readonly (readonly number[])[] }
) & {
  bestplay?: number;
  start?: string | number;
  neighbors?: number;
  wrap?: boolean;
  mirrored?: boolean;
  hole?: Label;
  target?: Label;
  shades?: Record<string, string>;
};

/** Text in any format that the command reads, the bytes of such a file or of a screenshot, or cells. */
export type Input = string | Uint8Array | ArrayBuffer | Blob | Rows | BoardObject;

/** How to read a board, and what its text cannot say. */
export interface Reading extends Budget {
  /** Such as `"grid"`. By default it is worked out. */
  format?: string;
  /** Such as `"center"`, `"2,3"` counted from 1, or a graph's node. The default is the top left. */
  start?: string | number;
  /** 4 or 8 for squares, 6 for hexagons, and 3 for triangles. */
  neighbors?: 3 | 4 | 6 | 8;
  /** Whether opposite edges touch. */
  wrap?: boolean;
  /** The label of the cells that are not part of the board. */
  hole?: Label;
  /** Whether `g` and `G` are two colors. */
  case?: "match" | "ignore";
  /** The columns and rows of the board in a screenshot, such as `"14x14"`. */
  size?: string;
  /** Gets each note on how the board was read. By default, one that warns goes to `console.warn`. */
  onNote?: (note: string) => void;
}

export const READING = [
  ...BUDGET,
  ...(["format", "start", "neighbors", "wrap", "hole", "case", "size", "onNote"] as const),
];

export interface Searching {
  /** Gets the best so far during a long search. */
  onProgress?: (progress: SearchProgress) => void;
}

export interface Drawing {
  /** A GIF shows the moves one after another. The default is `"svg"`. */
  to?: "svg" | "png" | "gif";
  /** In pixels. */
  cellSize?: number;
  /** Leaves the labels off the cells. */
  noMarks?: boolean;
  /** By default it says what is proved of the solution. */
  caption?: string;
}

export const DRAWING = ["to", "cellSize", "noMarks", "caption"] as const;

/** A row of one-character labels is valid text too, so a file's name would be solved in silence. */
const FILE_NAME = /^[^\n]*\w\.(txt|json|csv|tsv|sav|grid|png|jpe?g|gif|webp|heic|bmp|svg)$/i;

export async function bytesOf(input: Input): Promise<Uint8Array> {
  if (typeof input === "string" && FILE_NAME.test(input))
    throw failure("invalid", `${input} looks like a file's name; read the file, and pass its bytes`);
  if (typeof input === "string") return new TextEncoder().encode(input);
  // A copy, since a worker would be sent the whole of a buffer that this is a part of.
  if (input instanceof Uint8Array) return new Uint8Array(input);
  if (input instanceof ArrayBuffer) return new Uint8Array(input.slice(0));
  if (input instanceof Blob) return new Uint8Array(await input.arrayBuffer());
  if (typeof input !== "object" || input === null || ArrayBuffer.isView(input))
    throw failure("invalid", "a board is text, the bytes of a file, or an array of rows");
  return new TextEncoder().encode(jsonOf(input, "board"));
}

/** Sorts what a job reports into notes and progress. */
export function listening({ signal, onNote, onProgress }: Reading & Searching): RunOptions {
  const onReport = (record: unknown): void => {
    const note = record as Message | SearchProgress;
    if (!("text" in note)) onProgress?.(note);
    else if (onNote) onNote(worded(note));
    else if (note.kind !== "screenshot") console.warn(`bestplay: ${worded(note)}`);
  };
  return { signal, onReport };
}
