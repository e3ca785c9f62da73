// The browser's storage. Every record has a version, and none is overwritten for being unreadable.
// docs/web-storage.md lists the records.

import { notify } from "./ui/notices";
import { messageOf } from "./ui/messages";

const PREFIX = "bestplay.";

export interface Kind<Value> {
  /** Its name for the player, such as "game". */
  name: string;
  /** The version that is written. It and all earlier ones are read. */
  version: number;
  /** Throws if the record is not what it should be. */
  read: (record: Record<string, unknown>) => Value;
}

type Area = "localStorage" | "sessionStorage";

/** The failures that the player has been told of. */
const reported = new Set<string>();

/** Even naming a storage throws where it is turned off. `write` is what says so. */
function attempt<Value>(area: Area, call: (storage: Storage) => Value): Value | undefined {
  try {
    return call(window[area]);
  } catch {
    return undefined;
  }
}

function parse<Value>(text: string, { version, read }: Kind<Value>): Value {
  let record: Record<string, unknown> | null;
  try {
    record = JSON.parse(text) as typeof record;
  } catch (cause) {
    throw new Error("it is cut short or garbled", { cause });
  }
  if (typeof record?.version !== "number") throw new Error("it has no version");
  if (record.version > version)
    throw new Error(`it has version ${record.version}, and this page reads up to ${version}`);
  return read(record);
}

function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const text = isFull
      ? "This browser's storage is full, so new moves will be lost when you leave. To keep them, delete some games under Games."
      : "This browser does not let the page store anything, so your games will be lost when you leave.";
    const failure = isFull ? key.replace(/\..*/, "") : "";
    if (!reported.has(failure)) notify({ text, isProblem: true });
    reported.add(failure);
    return false;
  }
}

/** Throws if the record cannot be read, and leaves it where it is. */
export function read<Value>(key: string, kind: Kind<Value>): Value | undefined {
  const text = attempt("localStorage", (storage) => storage.getItem(PREFIX + key));
  return text == null ? undefined : parse(text, kind);
}

/** Like `read`, for a key that will be written again: an unreadable record is set aside, with a message. */
export function load<Value>(key: string, kind: Kind<Value>): Value | undefined {
  try {
    return read(key, kind);
  } catch (error) {
    const isKept = write(`${key}.unreadable`, localStorage.getItem(PREFIX + key)!);
    if (isKept) remove(key);
    const kept = isKept ? " A copy is kept in this browser." : "";
    notify({
      text: `Your stored ${kind.name} could not be opened: ${messageOf(error)}.${kept}`,
      isProblem: true,
    });
    return undefined;
  }
}

/** Returns whether it was stored. If not, the player has been told. */
export function store<Value extends object>(key: string, { version }: Kind<Value>, record: Value): boolean {
  return write(key, JSON.stringify({ ...record, version }));
}

export function remove(key: string): void {
  attempt("localStorage", (storage) => storage.removeItem(PREFIX + key));
}

/** Stores a record of which each tab has its own. A new tab starts from the last one stored by any. */
export function storeForTab<Value extends object>(key: string, kind: Kind<Value>, record: Value): void {
  const text = JSON.stringify({ ...record, version: kind.version });
  attempt("sessionStorage", (storage) => {
    // If the new one does not fit, the old one must not come back in its place.
    storage.removeItem(PREFIX + key);
    storage.setItem(PREFIX + key, text);
  });
  write(key, text);
}

export function loadForTab<Value>(key: string, kind: Kind<Value>): Value | undefined {
  const own = attempt("sessionStorage", (storage) => parse(storage.getItem(PREFIX + key) ?? "", kind));
  return own ?? load(key, kind);
}

/** What follows `start` in each key that has it. */
export function keysAfter(start: string): string[] {
  const keys = attempt("localStorage", (storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}

/** Calls `listener` when another tab changes a record whose key has this start. */
export function watch(start: string, listener: () => void): void {
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX + start)) && listener());
}

/** A kind whose fields are those of `defaults`. One that is missing or of the wrong type gets its default. */
export function withDefaults<Value extends object>(name: string, defaults: Value): Kind<Value> {
  const read = (record: Record<string, unknown>): Value =>
    Object.fromEntries(
      Object.entries(defaults).map(([key, usual]) => [
        key,
        typeof record[key] === typeof usual ? record[key] : usual,
      ]),
    ) as Value;
  return { name, version: 1, read };
}
