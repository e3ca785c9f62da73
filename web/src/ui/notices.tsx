// Messages that belong to the whole page, shown in a corner of every view.

import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "./controls";

interface Notice {
  text: string;
  /** A problem stays until it is closed. */
  isProblem?: boolean;
  /** So does this notice. */
  isLasting?: boolean;
  action?: { label: string; run: () => void };
}

/** Long enough to read a sentence and reach its button. */
const SHOWN_MS = 7000;
const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  const lasts = ({ isProblem, isLasting }: Notice): boolean => Boolean(isProblem ?? isLasting);
  notices.value = [...notices.value.filter((old) => lasts(old) && old.text !== notice.text), notice];
  if (!lasts(notice)) setTimeout(() => dismiss(notice), SHOWN_MS);
}

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.text}
          class={notice.isProblem ? "notice row problem" : "notice row"}
          role={notice.isProblem ? "alert" : undefined}
        >
          <p>{notice.text}</p>
          {notice.action && (
            <Button
              label={notice.action.label}
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            />
          )}
          <Button label="Close" icon={X} look="icon" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
