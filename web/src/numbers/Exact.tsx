// An exact chance, which may run to thousands of digits.

import type { JSX } from "preact";
import { Busy } from "../ui/parts";

/** A longer fraction is folded away. */
const SHORT = 70;

interface Props {
  /** What it is the chance of, where its place does not show that. */
  name?: string;
  fraction?: string;
  error?: string;
}

export function Exact({ name, fraction, error }: Props): JSX.Element {
  if (fraction === undefined) return <small>{error ?? <Busy>Finding the exact fraction</Busy>}</small>;
  return fraction.length <= SHORT ? (
    <small class="fraction">
      {name && `${name}: `}exactly {fraction}
    </small>
  ) : (
    <details>
      <summary>
        {name ? `${name}: a` : "A"} fraction of {(fraction.length - 1).toLocaleString("en")} digits
      </summary>
      <textarea aria-label="The exact fraction" readOnly rows={4} value={fraction} />
    </details>
  );
}
