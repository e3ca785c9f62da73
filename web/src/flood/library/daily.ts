// The daily board, which is the same for everyone on each date in UTC.

import { wasm, type Board } from "../../engine";
import { inspect, isSame } from "../boards";

const DAY_MS = 24 * 60 * 60 * 1000;
/** A link does not say that its board is a daily one, so it is compared with those of so many days. */
const DAYS_RECOGNIZED = 31;

/** As `YYYY-MM-DD`. */
export function daysAgo(days: number): string {
  return new Date(Date.now() - days * DAY_MS).toISOString().slice(0, "YYYY-MM-DD".length);
}

export function dealDay(day: string, spare: string): wasm.Game {
  return wasm.Game.deal({ daily: "true", spare }, day);
}

/** The date, if this is the daily board of a recent one. */
export function dayOf(board: Board): string | undefined {
  const boardOf = (day: string): Board => inspect(dealDay(day, "none"), (game) => game.saved().board);
  if (board.cells.length !== boardOf(daysAgo(0)).cells.length) return undefined;
  // A friend's clock may be a little ahead, so tomorrow's counts too.
  const days = Array.from({ length: DAYS_RECOGNIZED + 1 }, (_, at) => daysAgo(at - 1));
  return days.find((day) => isSame(board, boardOf(day)));
}
