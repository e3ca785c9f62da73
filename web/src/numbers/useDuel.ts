// Turns against the perfect opponent.

import { useEffect, useState } from "preact/hooks";
import { useKept } from "../ui/useKept";

/** Long enough to see one's own move before the reply. */
const PAUSE_MS = 600;

export type Side = "first" | "second";

export interface Duel {
  moves: string[];
  you: Side;
  isYourTurn: boolean;
  canUndo: boolean;
  /** Whether each move shows what it leads to. */
  hasValues: boolean;
  showValues: (isOn: boolean) => void;
  play: (move: string) => void;
  /** Goes back to the player's last turn. */
  undo: () => void;
  restart: (you?: Side) => void;
}

export function sideAt(turn: number): Side {
  return turn % 2 === 0 ? "first" : "second";
}

/** `key` names its record in storage. The moves hold only while `game`, its settings as text, stays the same. */
export function useDuel(key: string, game: string): Duel {
  const [kept, keep] = useKept(key, { game: "", moves: "", you: "first" });
  const [hasValues, showValues] = useState(false);
  const moves = kept.game === game && kept.moves ? kept.moves.split(" ") : [];
  const you = kept.you === "second" ? "second" : "first";
  const set = (moves: string[], side: Side = you): void => keep({ game, moves: moves.join(" "), you: side });
  const lastOwn = moves.findLastIndex((_, turn) => sideAt(turn) === you);
  return {
    moves,
    you,
    isYourTurn: sideAt(moves.length) === you,
    canUndo: lastOwn >= 0,
    hasValues,
    showValues,
    play: (move) => set([...moves, move]),
    undo: () => set(moves.slice(0, lastOwn)),
    restart: (side) => set([], side),
  };
}

/** Plays `best` for the opponent, once it is known and their turn. */
export function useReply(duel: Duel, best: string | null | undefined): void {
  // Every drawing starts the pause again, so that the reply is always to the game as it stands.
  useEffect(() => {
    if (duel.isYourTurn || best == null) return;
    const timer = setTimeout(() => duel.play(best), PAUSE_MS);
    return () => clearTimeout(timer);
  });
}
