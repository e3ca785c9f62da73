// On a phone the results lie below the settings, so the main one is repeated above them.

import type { JSX } from "preact";

/** A screen reader skips it, and hears the result itself. */
export function Headline({ name, value = "–" }: { name: string; value?: string }): JSX.Element {
  return (
    <p class="headline spread" aria-hidden>
      {name} <strong>{value}</strong>
    </p>
  );
}
