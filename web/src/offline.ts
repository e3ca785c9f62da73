// Installs the service worker (../service-worker), which lets the page work with no network.

import { notify } from "./ui/notices";

export function workOffline(): void {
  // Without HTTPS there are no service workers, and the development server must not be cached.
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  const { serviceWorker } = navigator;
  let hasRelease = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    const action = { label: "Reload", run: () => location.reload() };
    if (hasRelease) notify({ text: "A new release is ready. Your games are kept.", action, isLasting: true });
    hasRelease = true;
  });
  // The page works without one, and tries again on the next visit.
  const ignore = (): void => {};
  serviceWorker.register("service-worker.js").catch(ignore);
  // An installed page may stay open for weeks, and a browser looks for a release only on a load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) serviceWorker.ready.then((own) => own.update()).catch(ignore);
  });
}
