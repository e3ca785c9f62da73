// One worker, with the same interface in Node and in a browser.

import { node } from "./node.js";
import type { Reply, Request } from "./protocol.js";

/** A worker that has said nothing by now was lost before it could be watched. */
const START_MS = 20_000;

export interface Thread {
  /** A request waits here until the worker is ready. */
  ask(request: Request): void;
  /** Only a busy worker keeps Node from exiting. */
  setBusy(isBusy: boolean): void;
  end(): void;
  /** A worker that is lost gives a last reply of the kind `crash`. */
  onReply: (reply: Reply) => void;
}

function inNode({ threads }: NonNullable<typeof node>): Thread {
  // With the name in a variable, a bundler does not copy the file a second time.
  const file = "./worker.js";
  // The process's own flags, such as --input-type, may be ones that a worker refuses.
  const worker = new threads.Worker(new URL(/* webpackIgnore: true */ file, import.meta.url), {
    execArgv: [],
  });
  const thread: Thread = {
    ask: (request) => worker.postMessage(request),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
    onReply: () => {},
  };
  worker.on("message", (reply: Reply) => reply.kind !== "ready" && thread.onReply(reply));
  worker.on("error", (error) => thread.onReply({ kind: "crash", cause: String(error) }));
  worker.on("exit", () => thread.onReply({ kind: "crash", cause: "its thread ended" }));
  return thread;
}

function inBrowser(): Thread {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const lose = (cause: string): void => thread.onReply({ kind: "crash", cause });
  const timer = setTimeout(() => lose("its worker did not start"), START_MS);
  let markReady: () => void;
  const ready = new Promise<void>((resolve) => (markReady = resolve));
  const thread: Thread = {
    ask: (request) => void ready.then(() => worker.postMessage(request)),
    setBusy: () => {},
    end: () => {
      clearTimeout(timer);
      worker.terminate();
    },
    onReply: () => {},
  };
  worker.onerror = () => lose("its worker did not start");
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (data.kind !== "ready") return thread.onReply(data);
    clearTimeout(timer);
    markReady();
    if (data.lock) void navigator.locks.request(data.lock, () => lose("its worker was ended"));
  };
  return thread;
}

export function spawn(): Thread {
  return node ? inNode(node) : inBrowser();
}
