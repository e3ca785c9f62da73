// The libraries' notes and errors, put in the page's own terms.

import { BestplayError } from "bestplay";
import type { Message, Remedy } from "../engine";
import { capitalized } from "./words";

/** The label of a setting's field, where that is not the setting's name with a capital. */
const LABELS: Record<string, string> = {
  max: "Highest number",
  cards: "Numbers",
  values: "Row",
  white: "White mice",
  gray: "Gray mice",
  explain: "Lesson",
  hole: "Hole label",
};

/** What `messageOf` gives, with a capital and a full stop. */
export function sentence(cause: unknown): string {
  const text = messageOf(cause);
  return capitalized(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** The libraries' own `Message`, if this is one or carries one. */
export function detailsOf(cause: unknown): Message | undefined {
  if (cause instanceof BestplayError) return cause.details;
  return typeof cause === "object" && cause !== null && "text" in cause ? (cause as Message) : undefined;
}

/** Whether a job failed for want of memory or of the network, and so may work the next time. */
export function isRetryable(cause: unknown): boolean {
  return ["crash", "load"].includes(detailsOf(cause)?.kind ?? "");
}

/** The text of an error, or of a `Message` from the libraries with its place and its remedy. */
export function messageOf(cause: unknown): string {
  const details = detailsOf(cause);
  if (!details) return cause instanceof Error ? cause.message : String(cause);
  const { text, line, setting, remedy } = details;
  const place = setting ? `${labelOf(setting)}: ` : line ? `line ${line}: ` : "";
  return place + text + (remedy ? `; ${remedy.purpose}, ${instruction(remedy)}` : "");
}

/** How to change a setting on this page. */
function instruction({ setting, value }: Remedy): string {
  if (setting === "free") return "turn on Free moves";
  if (setting.endsWith("_limit")) return "use the bestplay command";
  if (setting === "start" && !value) return "move the start";
  if (setting === "to") return "share it as JSON";
  if (setting === "start") return `put the start at the ${value?.replace("-", " ")} under Solve my board`;
  if (value)
    return `${setting === "size" || setting === "hole" ? "type" : "choose"} ${value} under ${labelOf(setting)}`;
  return setting === "format" ? "choose a Format" : `give its ${labelOf(setting)}`;
}

export function labelOf(setting: string): string {
  return LABELS[setting] ?? capitalized(setting.replaceAll("_", " "));
}
