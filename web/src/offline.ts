// Installs the site for offline play, and offers each new release without forcing it.

import { button } from "./dom";
import { notify } from "./notices";
import { downloadBackup } from "./store/backup";
import { isAllSaved } from "./store/storage";

function offer(release: ServiceWorker): void {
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
      button("Back up", downloadBackup),
      button("Update anyway", update),
    );
  const accept = button("Update now", () => (isAllSaved() ? update() : warn()));
  if (isAllSaved()) notify("A new release of Crisscross is ready.", accept);
  else warn();
}

export async function workOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const check = (): void => {
      if (registration.waiting && registration.active) offer(registration.waiting);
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
