// The tab's title. A live game's turn comes first, so that it shows in a narrow tab.

let name = "";
let headline = "";
let reminder = "";

function show(): void {
  const title = [headline || reminder, name].filter(Boolean).join(" – ");
  if (document.title !== title) document.title = title;
}

export function nameTab(screen: string): void {
  name = screen;
  show();
}

export function setHeadline(words: string): void {
  headline = words;
  show();
}

/** From a live game that is not on the screen. */
export function setReminder(words: string): void {
  reminder = words;
  show();
}
