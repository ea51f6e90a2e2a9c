// A page that is left open has a new puzzle each day.

/** One long timer would miss midnight if the device slept, or its clock or time zone changed. */
const CHECK_MS = 2000;

export function onNewDay(listener: () => void): void {
  let day = new Date().toDateString();
  const check = (): void => {
    const before = day;
    day = new Date().toDateString();
    if (day !== before) listener();
  };
  setInterval(check, CHECK_MS);
  document.addEventListener("visibilitychange", check);
}
