// A game's textbook method on the player's own numbers: the reasoning, and the table that it fills.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LessonPart, Settings } from "../engine";
import { useJob } from "../engine/useJob";
import { Busy, Problem } from "../ui/parts";

/** The player waits for it, and a lesson that is cut short says so. */
const TIME_LIMIT = "10s";

function Table({ rows: [headings = [], ...rows] }: { rows: string[][] }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((text, at) =>
            text.trim() ? (
              <th key={at} scope="col">
                {text}
              </th>
            ) : (
              <td key={at} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {row.map((text, column) => (
              <td key={column} class={text.endsWith("*") ? "starred" : undefined}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Part({ kind, content }: LessonPart): JSX.Element {
  if (kind === "heading") return <h2>{content}</h2>;
  if (kind === "paragraph") return <p>{content}</p>;
  // What is too wide for a phone scrolls, which needs the keyboard's focus.
  return (
    <div class="wide" tabIndex={0}>
      {kind === "lines" ? <pre>{content}</pre> : <Table rows={content} />}
    </div>
  );
}

interface Props {
  game: "canIWin" | "flowers" | "solveHand" | "new21" | "mice";
  settings: Settings;
  /** Where the player has moves to find, it starts closed, since it gives them away. */
  startsOpen?: boolean;
}

export function Lesson({ game, settings, startsOpen = false }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(startsOpen);
  const job = useJob("numbers.lesson", isOpen ? [game, { ...settings, time_limit: TIME_LIMIT }] : null);
  return (
    <details class="card lesson" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>The table and the reasons</summary>
      <div class={job.isBusy ? "stack outdated" : "stack"}>
        {job.retry ? <Problem {...job} /> : job.error && <p>{job.error}</p>}
        {job.isBusy && !job.last && <Busy>Working</Busy>}
        {job.last?.map((part, at) => (
          <Part key={at} {...part} />
        ))}
      </div>
    </details>
  );
}
