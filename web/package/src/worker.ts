// A worker, in Node or in a browser. It runs one job at a time.

import * as flood from "../wasm/flood/bestplay.js";
import * as game from "../wasm/game/bestplay.js";
import * as numbers from "../wasm/numbers/bestplay.js";
import { node } from "./node.js";
import type { ModuleName, Reply, Request } from "./protocol.js";

const MODULES = { game, flood, numbers };
const parent = node?.threads.parentPort;
const send = (reply: Reply): void => (parent ? parent.postMessage(reply) : postMessage(reply));

function answer({ name, module, args }: Request): Reply {
  const [moduleName, job] = name.split(".") as [ModuleName, string];
  const functions = MODULES[moduleName];
  try {
    functions.initSync({ module });
    const call = Reflect.get(functions, job) as (...args: unknown[]) => unknown;
    return { kind: "done", value: call(...args, (value: unknown) => send({ kind: "report", value })) };
  } catch (error) {
    // The modules throw a refusal as a plain object.
    if (error instanceof Error) return { kind: "crash", cause: String(error) };
    return { kind: "refusal", message: error as flood.Message };
  }
}

/** A browser sends no event when it kills a worker, but it does release the worker's locks. */
async function holdLock(): Promise<void> {
  const lock = `bestplay ${crypto.randomUUID()}`;
  await navigator.locks.request(lock, () => new Promise(() => send({ kind: "ready", lock })));
}

if (parent) {
  parent.on("message", (request: Request) => send(answer(request)));
  send({ kind: "ready" });
} else {
  onmessage = ({ data }: MessageEvent<Request>) => send(answer(data));
  // A page that is served without HTTPS has no locks.
  holdLock().catch(() => send({ kind: "ready" }));
}
