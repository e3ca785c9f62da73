// Runs jobs on workers, so that none blocks the caller's thread.
//
// Signaling a busy worker would take shared memory, which in a browser needs HTTP headers that a
// static host may not send. So a job is canceled by ending its worker.

import { BestplayError, failure } from "./error.js";
import { compiled } from "./modules.js";
import type { RunOptions } from "./options.js";
import type { Arguments, JobName, ModuleName, Reply, Request, Result } from "./protocol.js";
import { spawn, type Thread } from "./thread.js";

/** Further jobs wait their turn. A search may take 400 MB, so this also bounds the memory. */
const MAX_BUSY = 4;
/** Each idle worker holds memory. */
const MAX_IDLE = 2;
/** A canceled job gets this long to finish, since that is cheaper than starting a new worker. */
const GRACE_MS = 50;
/** WebAssembly never gives memory back, so a worker is replaced after a job this long. */
const LONG_JOB_MS = 2000;

interface Task extends RunOptions {
  request: Request;
  resolve: (value: unknown) => void;
  reject: (error: unknown) => void;
}

const waiting: Task[] = [];
const idle = new Set<Thread>();
let busy = 0;

const abortListeners = new WeakMap<AbortSignal, Set<() => void>>();

/** Returns what removes the listener. A signal gets only one of its own, since Node warns of more than ten. */
function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (!signal) return () => {};
  const all = abortListeners.get(signal) ?? new Set();
  if (!abortListeners.has(signal)) signal.addEventListener("abort", () => all.forEach((own) => own()));
  abortListeners.set(signal, all.add(listener));
  return () => all.delete(listener);
}

function retire(thread: Thread): void {
  idle.delete(thread);
  thread.onReply = () => {};
  thread.end();
}

function startWaiting(): void {
  while (busy < MAX_BUSY && waiting.length > 0) {
    const task = waiting.shift()!;
    if (task.signal?.aborted) continue;
    try {
      const [thread = spawn()] = idle;
      start(task, thread);
    } catch (error) {
      task.reject(failure("load", `the solver's worker did not start (${(error as Error).message})`));
    }
  }
  [...idle].slice(MAX_IDLE).forEach(retire);
}

function start({ request, signal, onReport, resolve, reject }: Task, thread: Thread): void {
  const began = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const cancel = (): void => {
    timer ??= setTimeout(() => release(false), GRACE_MS);
  };
  const release = (isReusable: boolean): void => {
    clearTimeout(timer);
    stopListening();
    busy--;
    if (isReusable && performance.now() - began < LONG_JOB_MS) {
      thread.setBusy(false);
      // All that an idle worker can say is that it is lost.
      thread.onReply = () => retire(thread);
      idle.add(thread);
    } else retire(thread);
    startWaiting();
  };
  const report = (record: unknown): void => {
    try {
      if (timer === undefined) onReport?.(record);
    } catch (error) {
      reject(error);
      cancel();
    }
  };
  thread.onReply = (reply: Reply) => {
    if (reply.kind === "report") return report(reply.value);
    release(reply.kind !== "crash");
    if (reply.kind === "done") resolve(reply.value);
    else if (reply.kind === "refusal") reject(new BestplayError(reply.message));
    else if (reply.kind === "crash")
      reject(failure("crash", `the solver failed, perhaps for lack of memory (${reply.cause})`));
  };
  thread.ask(request);
  idle.delete(thread);
  busy++;
  thread.setBusy(true);
  const stopListening = onAbort(signal, cancel);
}

/** Runs a function of a module in a worker. */
export function run<Name extends JobName>(
  name: Name,
  args: Arguments<Name>,
  { signal, onReport }: RunOptions = {},
): Promise<Result<Name>> {
  let stopListening: (() => void) | undefined;
  const result = new Promise<unknown>((resolve, reject) => {
    const abort = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) return abort();
    stopListening = onAbort(signal, abort);
    compiled(name.split(".")[0] as ModuleName).then((module) => {
      waiting.push({ request: { name, module, args }, signal, onReport, resolve, reject });
      startWaiting();
    }, reject);
  });
  return result.finally(() => stopListening?.()) as Promise<Result<Name>>;
}
