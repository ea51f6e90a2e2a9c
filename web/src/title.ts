// The tab's title. A live game's turn comes first, so that it shows in a narrow tab.

let name = "";
let headline = "";

function show(): void {
  const title = headline ? `${headline} – ${name}` : name;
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
