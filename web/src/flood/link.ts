// A board as a link. docs/web-storage.md gives the format, which every later version must read.

import { wasm, type Board, type Limit, type SavedGame } from "../engine";
import { HOLE, unplayed } from "./boards";

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
const FIRST_FIELDS = ["width", "cells", "labels", "start", "diagonal", "wrap", "spare", "limit"];
/** The fields of each version. */
const FIELDS = new Map([
  ["1", FIRST_FIELDS],
  ["2", [...FIRST_FIELDS, "shades"]],
  ["3", [...FIRST_FIELDS, "shades", "shape", "free", "target"]],
]);
const HOLE_DIGIT = ".";
const SHAPES = ["hexagons", "triangles", "mirrored-triangles"] as const;

/** The FNV-1a hash of the fields. Without it, a link with one changed character would open another board. */
function checksum(query: URLSearchParams): string {
  const fields = FIELDS.get(query.get("v") ?? "") ?? [];
  const bytes = new TextEncoder().encode(fields.map((name) => query.get(name) ?? "").join("\n"));
  return (bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0).toString(36);
}

function writeShades(board: Board): string {
  const hex = (part: number): string => part.toString(16).padStart(2, "0");
  return wasm
    .swatches(board)
    .map(({ shade }) => shade.map(hex).join(""))
    .join(".");
}

function readShades(text: string, count: number): Board["shades"] {
  const shades = text.split(".");
  if (shades.length !== count || !shades.every((shade) => /^[0-9a-f]{6}$/.test(shade)))
    throw new Error("its shades do not fit its labels");
  const part = (shade: string, at: number): number => parseInt(shade.slice(at, at + 2), 16);
  return shades.map((shade) => [part(shade, 0), part(shade, 2), part(shade, 4)]);
}

/** A link has the lowest version that can hold its board, so that older pages open it too. */
export function writeLink(board: Board, limit: Limit): string {
  const shades = writeShades(board);
  const needsShades = shades !== writeShades({ ...board, shades: undefined });
  const version = board.shape || board.free || board.cells.includes(HOLE) ? 3 : needsShades ? 2 : 1;
  const query = new URLSearchParams({ v: `${version}`, width: `${board.width}` });
  query.set("cells", board.cells.map((cell) => DIGITS[cell] ?? HOLE_DIGIT).join(""));
  query.set("labels", board.labels.join(" "));
  if (board.start > 0) query.set("start", `${board.start}`);
  if (board.diagonal) query.set("diagonal", "1");
  if (board.wrap) query.set("wrap", "1");
  if (limit.kind !== "none") query.set(limit.kind === "spare" ? "spare" : "limit", `${limit.moves}`);
  if (needsShades) query.set("shades", shades);
  if (board.shape) query.set("shape", board.shape);
  if (board.free) query.set("free", "1");
  if (board.target) query.set("target", board.target);
  query.set("sum", checksum(query));
  return `${location.href.split("#")[0]}#/flood?${query}`;
}

/** Takes what follows the `?`, and throws if it is not a whole link. */
export function readLink(text: string): SavedGame {
  const query = new URLSearchParams(text);
  const version = query.get("v");
  if (!FIELDS.has(version ?? "")) {
    throw new Error(
      /^\d{1,9}$/.test(version ?? "")
        ? `it has version ${version}, and this page reads up to ${FIELDS.size}`
        : "it has no version",
    );
  }
  // A link at the end of a sentence may bring the full stop along.
  const sum = query.get("sum")?.replace(/\W+$/, "");
  if (!sum) throw new Error("its end is missing");
  if (sum !== checksum(query)) throw new Error("part of it was changed or cut off");
  // The checksum does not cover the fields of later versions.
  for (const name of FIELDS.get(`${FIELDS.size}`)!)
    if (!FIELDS.get(version!)!.includes(name)) query.delete(name);

  const number = (name: string): number => {
    const digits = query.get(name) ?? "0";
    if (!/^\d{1,9}$/.test(digits)) throw new Error(`its ${name} is not a whole number`);
    return Number(digits);
  };
  const cells = [...(query.get("cells") ?? "")].map((digit) => {
    if (digit === HOLE_DIGIT && version === "3") return HOLE;
    if (!DIGITS.includes(digit)) throw new Error("a cell has no color");
    return DIGITS.indexOf(digit);
  });
  const shape = SHAPES.find((name) => name === query.get("shape"));
  if (query.has("shape") && !shape) throw new Error("its cells have no known shape");
  const labels = (query.get("labels") ?? "").split(" ");
  const board = {
    width: number("width"),
    cells,
    labels,
    start: number("start"),
    diagonal: number("diagonal") > 0,
    wrap: number("wrap") > 0,
    shades: query.has("shades") ? readShades(query.get("shades")!, labels.length) : undefined,
    shape,
    free: number("free") > 0 || undefined,
    target: query.get("target") ?? undefined,
  };
  const limit: Limit = query.has("spare")
    ? { kind: "spare", moves: number("spare") }
    : query.has("limit")
      ? { kind: "total", moves: number("limit") }
      : { kind: "none" };
  return unplayed(board, limit);
}

/** What follows the `?`, if this text is one of the page's links. */
export function queryOf(text: string): string | undefined {
  return /^\s*\S*#\/flood\?(\S*)\s*$/.exec(text)?.[1];
}
