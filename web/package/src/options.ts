// A call's options as the libraries take them: as text, under the names of the command's flags.

import { failure } from "./error.js";

export interface Budget {
  /** In seconds, or as text such as `"500ms"`. The default is 30, and `Infinity` means none. */
  timeLimit?: number | string;
  /** Such as `"1G"`. The default gives a search 256 MB. */
  memoryLimit?: string;
  /** Cancels the call, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
}

export interface RunOptions {
  /** Ends the job, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
  /** Gets each record that the job reports on the way. */
  onReport?: (record: unknown) => void;
}

export const BUDGET = ["timeLimit", "memoryLimit", "signal"] as const;

/** The options that are for this package and not for the libraries, with the type of each. */
const OWN: Record<string, string> = { signal: "AbortSignal", onProgress: "Function", onNote: "Function" };

export type Settings = Record<string, string>;

/** Such as "Object", "Array" or "Promise". Unlike `instanceof`, it works on a value from another frame. */
function typeOf(value: unknown): string {
  if (typeof value === "function") return "Function";
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function checkedOptions<Options>(options: Options): Options {
  if (typeOf(options) === "Object") return options;
  throw failure("invalid", `the options must be an object, and found a value of type ${typeOf(options)}`);
}

/** A single value as text. `what` names it in an error. */
export function textOf(value: unknown, what: string): string {
  if (typeof value === "string" || typeof value === "bigint" || typeof value === "boolean") return `${value}`;
  // A large whole number is printed with rounded digits, as 2^60 is, or with an exponent.
  if (typeof value === "number" && Number.isFinite(value))
    return `${Number.isInteger(value) ? BigInt(value) : value}`;
  const found =
    typeof value === "number" || value == null ? String(value) : `a value of type ${typeOf(value)}`;
  throw failure("invalid", `expected a number or text, and found ${found}`, what);
}

/** A list with spaces between its items, or a single value as text. */
export function listOf(value: unknown, what: string): string {
  const isList = typeof value === "object" && value !== null && Symbol.iterator in value;
  if (!isList) return textOf(value, what);
  return Array.from(value as Iterable<unknown>, (item) => {
    const text = textOf(item, what);
    if (/^\S+$/.test(text)) return text;
    throw failure("invalid", `the item ${JSON.stringify(text)} must be one value`, what);
  }).join(" ");
}

/** Arrays and plain objects as JSON. `what` names them in an error. */
export function jsonOf(whole: object, what: string): string {
  // JSON would turn a missing cell or `NaN` into `null`, and a promise or a set into `{}`.
  function exactly(this: unknown, _: string, value: unknown): unknown {
    const type = typeOf(value);
    if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
    if (type === "Array" || type === "Object") return value;
    if (type === "Promise") throw failure("invalid", "this is a promise; await it first", what);
    if (Array.isArray(this) || (typeof value === "object" && value !== null)) textOf(value, what);
    if (typeof value !== "bigint") return value;
    return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
  }
  try {
    return JSON.stringify(whole, exactly);
  } catch (error) {
    throw error instanceof TypeError ? failure("invalid", "it contains itself", what) : error;
  }
}

/** Refuses an option that is not among the `known` ones, since ignoring it would change the question. */
export function settingsOf<Options extends object>(
  options: Options,
  known: readonly (keyof NoInfer<Options>)[],
): Settings {
  const settings: Settings = {};
  for (const [name, value] of Object.entries(checkedOptions(options))) {
    if (!known.includes(name as keyof Options))
      throw failure("invalid", `there is no option ${name}; this call takes ${known.join(", ")}`);
    if (value === undefined) continue;
    if (name in OWN) {
      if (typeOf(value) === OWN[name]) continue;
      throw failure("invalid", `expected the type ${OWN[name]}, and found ${typeOf(value)}`, name);
    }
    const setting = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    settings[setting] = name === "timeLimit" && value === Infinity ? "none" : listOf(value, setting);
  }
  return settings;
}

export function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}
