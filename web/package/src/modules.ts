// The WebAssembly modules. Each is fetched and compiled once, when it is first needed.

import { failure } from "./error.js";
import { node } from "./node.js";
import type { ModuleName } from "./protocol.js";

// A bundler finds the files by this very form of code, and copies them.
const FILES: Record<ModuleName, () => URL> = {
  game: () => new URL("../wasm/game/bestplay_bg.wasm", import.meta.url),
  flood: () => new URL("../wasm/flood/bestplay_bg.wasm", import.meta.url),
  numbers: () => new URL("../wasm/numbers/bestplay_bg.wasm", import.meta.url),
};

const modules = new Map<ModuleName, Promise<WebAssembly.Module>>();

async function download(url: URL): Promise<BufferSource> {
  if (node) return new Uint8Array(await node.files.readFile(url));
  // Compiling while it streams in would need the host to know the file's type.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status} for ${url.pathname}`);
  return response.arrayBuffer();
}

async function compile(name: ModuleName): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await download(FILES[name]()));
  } catch (error) {
    // The next call tries again, since the network may be back.
    modules.delete(name);
    const kind = error instanceof WebAssembly.CompileError ? "unsupported" : "load";
    throw failure(kind, `the solver did not load (${(error as Error).message})`);
  }
}

export function compiled(name: ModuleName): Promise<WebAssembly.Module> {
  const module = modules.get(name) ?? compile(name);
  modules.set(name, module);
  return module;
}
