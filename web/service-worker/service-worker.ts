// Keeps every file of a release, and serves the page from them. The build fills in the two constants,
// so each release has a different script, and that is how a browser finds out about it.

declare const RELEASE: string;
declare const FILES: string[];

const worker = self as unknown as ServiceWorkerGlobalScope;
/** Other pages may share the origin, and with it the caches. */
const PREFIX = `bestplay ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** All or nothing, so that a broken download leaves the old release in place. */
async function install(): Promise<void> {
  // A file in assets has its content's hash in its name, so a copy that the browser holds is good.
  const request = (file: string): Request =>
    new Request(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" });
  await (await caches.open(CACHE)).addAll(FILES.map(request));
  await worker.skipWaiting();
}

/** One older release stays, since an open tab may yet load parts of it. */
async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  let isSpared = false;
  for (const name of older.toReversed()) {
    // A failed download leaves an empty cache.
    if (!isSpared && (await (await caches.open(name)).keys()).length > 0) isSpared = true;
    else await caches.delete(name);
  }
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/#.*/s, "").replace(/\/index\.html(\?.*)?$/, "/");
  const options = { ignoreVary: true, ignoreSearch: true };
  const own = await caches.match(url, { ...options, cacheName: CACHE });
  return own ?? (await caches.match(url, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(worker.registration.scope))
    event.respondWith(respond(event.request));
});
