// The tab's title. A live game's turn comes first, so that it shows in a narrow tab.

/** The headline is from the game on the screen, and the reminder from a live game that is not. */
const parts = { screen: "", headline: "", reminder: "" };

export function setTitle(change: Partial<typeof parts>): void {
  const { screen, headline, reminder } = Object.assign(parts, change);
  const title = [headline || reminder, screen].filter(Boolean).join(" – ");
  if (document.title !== title) document.title = title;
}
