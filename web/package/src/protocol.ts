// What a worker can be asked, and how it replies.

import type * as flood from "../wasm/flood/bestplay.js";
import type * as game from "../wasm/game/bestplay.js";
import type * as numbers from "../wasm/numbers/bestplay.js";

interface Modules {
  game: typeof game;
  flood: typeof flood;
  numbers: typeof numbers;
}

export type ModuleName = keyof Modules;

/** Each module's functions, under names such as `flood.solve`. */
type FunctionsOf<Module extends ModuleName> = {
  [Name in keyof Modules[Module] & string as `${Module}.${Name}`]: Extract<
    Modules[Module][Name],
    (...args: never[]) => unknown
  >;
};
type Jobs = FunctionsOf<"game"> & FunctionsOf<"flood"> & FunctionsOf<"numbers">;

export type JobName = keyof Jobs;
export type Result<Name extends JobName> = ReturnType<Jobs[Name]>;
/** A message cannot carry a function, so the worker itself gives a job its last argument, `report`. */
export type Arguments<Name extends JobName> =
  Parameters<Jobs[Name]> extends [...infer Others, Report] ? Others : Parameters<Jobs[Name]>;
// eslint-disable-next-line @typescript-eslint/no-unsafe-function-type -- The generated types have it so.
type Report = Function;

export interface Request {
  name: JobName;
  module: WebAssembly.Module;
  args: unknown[];
}

export type Reply =
  /** A worker's first message. It holds a Web Lock of this name for as long as it lives. */
  | { kind: "ready"; lock?: string }
  | { kind: "report" | "done"; value: unknown }
  /** After a refusal of bad input the worker can go on. */
  | { kind: "refusal"; message: flood.Message }
  /** The module stopped midway, so its memory is not to be trusted. */
  | { kind: "crash"; cause: string };
