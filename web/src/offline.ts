// Installs the site for offline play, and offers each new release without forcing it.

import { notify } from "./notices";
import { downloadBackup } from "./store/backup";
import type { Library } from "./store/library";
import { isAllSaved } from "./store/storage";

function offer(release: ServiceWorker, library: Library): void {
  const update = (): void => {
    // Another tab may have accepted it already.
    if (release.state !== "installed") location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    release.postMessage("take over");
  };
  // Updating reloads the page, which loses whatever is only in its memory.
  const warn = (): void =>
    notify(
      "A new release of Crisscross is ready, but this browser's storage is blocked or full. Updating will lose any moves that could not be saved, so back up first.",
      { label: "Back up", action: () => downloadBackup(library) },
      { label: "Update anyway", action: update },
    );
  if (!isAllSaved()) warn();
  else
    notify("A new release of Crisscross is ready.", {
      label: "Update now",
      action: () => (isAllSaved() ? update() : warn()),
    });
}

export async function workOffline(library: Library): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const check = (): void => {
      if (registration.waiting && registration.active) offer(registration.waiting, library);
    };
    const watch = (): void => registration.installing?.addEventListener("statechange", check);
    registration.addEventListener("updatefound", watch);
    watch();
    check();
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  } catch {
    // Service workers need HTTPS or localhost, and may be blocked. The site works without one.
  }
}
