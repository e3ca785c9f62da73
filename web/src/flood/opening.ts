// Choosing the game to play: a new one, a daily one, one from the library, or a given board.

import { randomSeed, wasm, type SavedGame } from "../engine";
import { go } from "../route";
import { settings, type Settings } from "../settings";
import { notify } from "../ui/notices";
import { messageOf, sentence } from "../ui/messages";
import { checked, isAtSameMove, isSame } from "./boards";
import * as game from "./game";
import { dayOf, daysAgo, dealDay } from "./library/daily";
import { lastPlayed, newerRecord, ownId } from "./library/keeping";
import { migrate } from "./library/migration";
import * as records from "./library/records";

/** The settings that say what to deal. */
export type Deal = Pick<Settings, "spec" | "spare" | "shape" | "holes" | "free" | "target" | "areas">;

export function openFirstGame(): void {
  const old = migrate();
  const [last, record] = old ? [old] : (lastPlayed() ?? []);
  try {
    if (last) game.replace(wasm.Game.open(last), last.day, record ?? sameGame(last));
    else deal(settings.value);
  } catch {
    game.replace(wasm.Game.deal({}, randomSeed()));
  }
  // Two tabs on one game show the same moves. One that is hidden catches up when it is shown.
  const follow = (): void => {
    const newer = document.hidden ? undefined : newerRecord();
    if (newer) resume(newer.id);
  };
  records.watch(follow);
  document.addEventListener("visibilitychange", follow);
}

function sameGame({ board, moves }: SavedGame): records.KeptGame | undefined {
  // No record lacks moves, and looking for one would read the whole library.
  if (moves.length === 0) return undefined;
  return records.onBoard(board).find((kept) => isSame(kept.moves, moves));
}

function switchTo(next: wasm.Game, day?: string, record?: records.KeptGame): void {
  const id = ownId();
  game.replace(next, day, record);
  offerWayBack(id);
}

/** Plays on from a position of a review. */
export function playOnFrom(moves: number[]): void {
  const id = ownId();
  game.playLine(moves);
  offerWayBack(id);
}

/** `id` is that of the game that was in play until now. */
function offerWayBack(id: string | undefined): void {
  const left = id === undefined || id === ownId() ? undefined : records.find(id);
  if (!left || records.isFinished(left)) return;
  const run = (): void => void (resume(left.id) && go("flood"));
  const until = records.isStored(left.id) ? "" : ", but only until you close or reload this page";
  notify({ text: `Your last game is kept${until}.`, action: { label: "Go back to it", run } });
}

/** Opens a game of the library as it now stands. Returns whether it could, and else says why not. */
export function resume(id: string): boolean {
  try {
    const record = records.find(id);
    if (!record) throw new Error("it has been deleted");
    // Opening the game in play again would lose what has been proved about it.
    const isShown = id === ownId() && !newerRecord() && game.saved().at === record.at;
    if (!isShown) switchTo(wasm.Game.open(record), record.day, record);
    return true;
  } catch (error) {
    notify({ text: `That game could not be opened: ${messageOf(error)}.`, isProblem: true });
    return false;
  }
}

/** Throws if there is no such board. */
export function deal({ spec, spare, shape, areas, holes, free, target }: Deal): void {
  const choices = {
    size: spec,
    spare,
    shape,
    areas,
    holes: `${holes}`,
    free: `${free}`,
    target: `${target}`,
  };
  switchTo(wasm.Game.deal(choices, randomSeed()));
}

/** Another board of the kind last chosen. */
export function dealNext(): void {
  try {
    deal(settings.value);
  } catch (error) {
    notify({ text: `${sentence(error)} Choose another under New game.`, isProblem: true });
  }
}

export function openDaily(day = daysAgo(0)): void {
  const begun = records.all().find((kept) => kept.day === day);
  if (!begun || !resume(begun.id)) switchTo(dealDay(day, settings.value.spare), day);
}

/**
 * Opens a game that comes from outside, and throws if it is none. If it has no moves, the player's
 * last game on its board is opened instead, if `isWanted`. Returns whether it was.
 */
export function openGiven(given: SavedGame, isWanted: (kept: records.KeptGame) => boolean): boolean {
  const saved = checked(given);
  const known = records.onBoard(saved.board);
  const own = known.find(saved.moves.length > 0 ? (kept) => isAtSameMove(kept, saved) : isWanted);
  if (own && resume(own.id)) return true;
  switchTo(wasm.Game.open(saved), known.find((kept) => kept.day)?.day ?? dayOf(saved.board));
  return false;
}
