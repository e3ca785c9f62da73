// How the player did on the daily boards.

import type { JSX } from "preact";
import { go } from "../../route";
import { Card, Stat } from "../../ui/parts";
import { openDaily } from "../opening";
import { daysAgo } from "./daily";
import { isFinished, isPerfect, type KeptGame } from "./records";

const DAYS_SHOWN = 14;
/** From worst to best. */
const GRADES = ["not played", "begun", "too late", "won", "on par"] as const;
const [WON, ON_PAR] = [GRADES.indexOf("won"), GRADES.indexOf("on par")];

function gradeOf(game: KeptGame): number {
  if (!isFinished(game)) return GRADES.indexOf("begun");
  return !game.result.isWon ? GRADES.indexOf("too late") : isPerfect(game.result, game.at) ? ON_PAR : WON;
}

export function DailyRecord({ games }: { games: KeptGame[] }): JSX.Element {
  // A day counts with the best of its games.
  const grades = new Map<string, number>();
  for (const game of games)
    if (game.day) grades.set(game.day, Math.max(gradeOf(game), grades.get(game.day) ?? 0));
  const gradeOn = (ago: number): number => grades.get(daysAgo(ago)) ?? 0;
  const count = (least: number): number => [...grades.values()].filter((grade) => grade >= least).length;
  // Today's board does not break a streak, since it can still be won.
  const newest = gradeOn(0) >= WON ? 0 : 1;
  let streak = 0;
  while (gradeOn(newest + streak) >= WON) streak++;
  const open = (day: string): void => {
    openDaily(day);
    go("flood");
  };
  return (
    <Card title="Daily boards">
      <div class="stats">
        <Stat title="Played">{grades.size}</Stat>
        <Stat title="Won">{count(WON)}</Stat>
        <Stat title="On par">{count(ON_PAR)}</Stat>
        <Stat title="In a row">{streak}</Stat>
      </div>
      <ol class="days" aria-label={`The last ${DAYS_SHOWN} days`}>
        {Array.from({ length: DAYS_SHOWN }, (_, at) => DAYS_SHOWN - 1 - at).map((ago) => {
          const [day, grade] = [daysAgo(ago), GRADES[gradeOn(ago)]!];
          return (
            <li key={day}>
              <button
                type="button"
                data-grade={grade}
                aria-label={`${day}: ${grade}`}
                title={`${day}: ${grade}`}
                onClick={() => open(day)}
              >
                {Number(day.slice(-2))} <small>{["", "…", "late", "won", "par"][gradeOn(ago)]}</small>
              </button>
            </li>
          );
        })}
      </ol>
      <small>Pick a day to play its board. A day begins at midnight UTC.</small>
    </Card>
  );
}
