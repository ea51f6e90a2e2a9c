// Installs the site for offline play, and offers each new release without forcing it.

import { notify } from "./notices";

function offer(release: ServiceWorker): void {
  notify("A new release of Crisscross is ready. Your games will be kept.", {
    label: "Update now",
    action: () => {
      // Another tab may have accepted it already.
      if (release.state !== "installed") location.reload();
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      release.postMessage("take over");
    },
  });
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
