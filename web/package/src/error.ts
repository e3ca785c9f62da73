import type { Message, Remedy } from "../wasm/flood/records.js";

/** The libraries call a setting `time_limit`, where the option is `timeLimit`. */
function optionOf(setting: string): string {
  return setting.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function instruction({ setting, value }: Remedy): string {
  if (setting === "free") return "use flood.free, or the option free";
  return value ? `use ${optionOf(setting)}: ${JSON.stringify(value)}` : `use ${optionOf(setting)}`;
}

/** A note or an error as one sentence, with its place and its remedy. */
export function worded({ text, line, setting, value, remedy }: Message): string {
  const option = setting && (value ? `invalid value '${value}' for ${optionOf(setting)}` : optionOf(setting));
  const place = option ?? (line ? `line ${line}` : undefined);
  return (place ? `${place}: ` : "") + text + (remedy ? `; ${remedy.purpose}, ${instruction(remedy)}` : "");
}

/** Why a job gave no answer. One that has a best answer so far gives that at a limit, and no error. */
export class BestplayError extends Error {
  override name = "BestplayError";
  /** Such as `invalid` or `too-large` for bad input, `time-limit`, or `crash` if the solver's thread was lost. */
  readonly kind: string;
  /** The parts of the message, for a program that words it in its own way. */
  readonly details: Message;

  constructor(details: Message) {
    super(worded(details));
    this.kind = details.kind;
    this.details = details;
  }
}

export function failure(kind: string, text: string, setting?: string): BestplayError {
  return new BestplayError({ kind, text, setting: setting ?? null, line: null, value: null, remedy: null });
}
