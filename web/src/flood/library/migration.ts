// Version 1 of storage had three games: the one in play, the last one left unfinished, and the last
// daily one. This moves them into the library.

import { randomSeed, wasm, type SavedGame } from "../../engine";
import { load, remove, type Kind } from "../../storage";
import { checked, inspect } from "../boards";
import * as records from "./records";

const KEYS = ["flood", "previous", "daily"];

export function readDatedGame(record: Record<string, unknown>): records.DatedGame {
  const day = typeof record.day === "string" ? record.day : undefined;
  return { ...checked(record as unknown as SavedGame), day };
}

const KIND: Kind<records.DatedGame> = { name: "game", version: 1, read: readDatedGame };

/** Returns its record. Two keys may hold the same game at different ages. */
function add(game: records.DatedGame, playedAt: number): records.KeptGame {
  const goesOnFromIt = ({ moves }: SavedGame): boolean => game.moves.every((move, at) => move === moves[at]);
  const known = records.onBoard(game.board).find(goesOnFromIt);
  if (known) return known;
  const result = inspect(wasm.Game.open(game), (own) => records.resultOf(own.state()));
  const record = { ...game, id: randomSeed(), revision: 0, playedAt, result };
  records.put(record);
  return record;
}

/** Returns the game that was in play, if there are old records and one was. */
export function migrate(): records.DatedGame | undefined {
  const now = Date.now();
  const [inPlay] = KEYS.map((key, age) => {
    const game = load(key, KIND);
    if (game && (game.moves.length === 0 || records.isStored(add(game, now - age).id))) remove(key);
    return game;
  });
  return inPlay;
}
