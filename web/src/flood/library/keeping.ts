// Keeps the game in play in storage: as this tab's game, and once it is begun, in the library.
//
// No move is written over a finished game, nor over moves that another tab has made since this one
// looked. In both cases the game goes on as a new record.

import { loadForTab, storeForTab, type Kind } from "../../storage";
import { randomSeed } from "../../engine";
import { isAtSameMove, isSame } from "../boards";
import { readDatedGame } from "./migration";
import * as records from "./records";
import type { DatedGame, KeptGame, Result } from "./records";

/** A tab's game, with the record that it belongs to, if any. */
type Playing = DatedGame & Partial<Pick<KeptGame, "id" | "revision">>;

const PLAYING: Kind<Playing> = {
  name: "game",
  version: 2,
  read: (record) => ({
    ...readDatedGame(record),
    id: typeof record.id === "string" ? record.id : undefined,
    revision: Number(record.revision),
  }),
};

/** The library's record of the game in play, as this tab last read or wrote it. */
let own: KeptGame | undefined;

export function ownId(): string | undefined {
  return own?.id;
}

/** Call this when another game is opened, with its record if it has one. */
export function setOwnRecord(record: KeptGame | undefined): void {
  own = record;
}

/** Makes the next moves a new game. They cannot change a finished one in any case. */
export function leaveRecord(): void {
  if (own && !records.isFinished(own)) own = undefined;
}

/** The record of the game in play, if another tab has played on since this one looked. */
export function newerRecord(): KeptGame | undefined {
  const latest = own && records.find(own.id);
  return latest?.revision === own?.revision ? undefined : latest;
}

/** The game to go on with after a reload or in a new tab, and its record. */
export function lastPlayed(): [DatedGame, KeptGame | undefined] | undefined {
  const playing = loadForTab("playing", PLAYING);
  const isDeleted = playing?.id !== undefined && !records.ids().includes(playing.id);
  if (!playing || isDeleted) return undefined;
  const record = playing.id === undefined ? undefined : records.find(playing.id);
  return [record && record.revision !== playing.revision ? record : playing, record];
}

function put(record: KeptGame): void {
  records.put(record);
  own = record;
}

function keepForTab(game: DatedGame): void {
  // A reload will find only what is in storage, which may be older than `own` when that is full.
  const stored = own && !records.isStored(own.id) ? records.findStored(own.id) : own;
  storeForTab("playing", PLAYING, { ...game, id: stored?.id, revision: stored?.revision });
}

/** A reopened game does not know that its par was proved until it has been searched again. */
function withProof(result: Result): Result {
  const wasProved = own?.result.isParProved === true && own.result.par === result.par;
  return { ...result, isParProved: result.isParProved || wasProved };
}

/** Follows a change by the player. */
export function keepMoves(game: DatedGame, result: Result): void {
  const wasFinished = own !== undefined && records.isFinished(own);
  const isUnderNewLimit = result.cellsLeft === 0 && !isSame(own?.limit, game.limit);
  const isLookingBack = wasFinished && isSame(own?.moves, game.moves) && !isUnderNewLimit;
  if (game.moves.length > 0 && !isLookingBack) {
    const old = newerRecord() || wasFinished ? undefined : own;
    const [id, revision] = old ? [old.id, old.revision + 1] : [randomSeed(), 0];
    put({ ...game, id, revision, playedAt: Date.now(), result: withProof(result) });
  }
  keepForTab(game);
}

/** Follows a change that is not the player's, such as a better par. It makes no new record. */
export function keepFindings(game: DatedGame, result: Result): void {
  const latest = own && records.find(own.id);
  const takesWinAway = latest?.result.isWon && !result.isWon;
  if (latest && latest.revision === own?.revision && isAtSameMove(latest, game) && !takesWinAway)
    put({ ...latest, ...game, result: withProof(result) });
  keepForTab(game);
}
