// All that later.ts loads. web/bundle makes it a file of its own.

export { openChoices } from "./screens/choices";
export { fillHelp } from "./screens/help";
export { openMenu } from "./screens/menu";
export { openShare } from "./screens/share";
export { playSound } from "./screens/sounds";
export { YourGames } from "./screens/your-games";
