import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { defineConfig, transformWithOxc, type Plugin } from "vite";

/** Forbids every outside request. The development server needs more, so only builds get it. */
const policy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      injectTo: "head-prepend",
      attrs: {
        "http-equiv": "Content-Security-Policy",
        content:
          "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; base-uri 'none'",
      },
    },
  ],
};

/** Vite lists the licenses of scripts alone, and the font's must travel with it too. */
const fontLicense: Plugin = {
  name: "font-license",
  generateBundle() {
    const source = readFileSync(new URL("node_modules/@fontsource-variable/outfit/LICENSE", import.meta.url));
    this.emitFile({ type: "asset", fileName: "font-license.txt", source });
  },
};

/** Writes the service worker, with the list of the release's files and a hash of them all. */
const serviceWorker: Plugin = {
  name: "service-worker",
  async writeBundle({ dir = "dist" }) {
    const all = readdirSync(dir, { recursive: true, encoding: "utf8" }).sort();
    const files = all.filter((file) => statSync(path.join(dir, file)).isFile());
    const hash = createHash("sha256");
    files.forEach((file) => hash.update(readFileSync(path.join(dir, file))));
    // Many hosts redirect index.html to its folder, and a browser will not open a cached redirect.
    const urls = files.map((file) => (file === "index.html" ? "./" : file.replaceAll(path.sep, "/")));
    const source = path.join(import.meta.dirname, "service-worker/service-worker.ts");
    const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
    const constants = `const RELEASE = "${hash.digest("hex").slice(0, 16)}";\nconst FILES = ${JSON.stringify(urls)};\n`;
    writeFileSync(path.join(dir, "service-worker.js"), constants + code);
  },
};

export default defineConfig({
  base: "./",
  plugins: [policy, fontLicense, serviceWorker],
  build: { assetsInlineLimit: 0, license: { fileName: "licenses.md" } },
  worker: { format: "es" },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});
