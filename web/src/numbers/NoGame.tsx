// What stands in for a game while its numbers are wrong. The error itself is beside their fields.

import type { JSX } from "preact";

export function NoGame(): JSX.Element {
  return <p class="card">Correct the numbers, and the game will be here.</p>;
}
