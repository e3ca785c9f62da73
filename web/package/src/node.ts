// Node's own modules. They are looked up and not imported, so that a bundler never sees them.

const lookUp = (globalThis as { process?: Partial<NodeJS.Process> }).process?.getBuiltinModule;

/** In a browser this is `undefined`. */
export const node = lookUp && { files: lookUp("node:fs/promises"), threads: lookUp("node:worker_threads") };
