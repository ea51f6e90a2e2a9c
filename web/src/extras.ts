// All that later.ts loads, with its own markup and style. web/bundle makes it a file of its own.

import classroom from "classroom.txt";
import dialogs from "dialogs.txt";
import style from "extras-style.txt";
import yourGames from "your-games.txt";
import { byId } from "./dom";

const sheet = new CSSStyleSheet();
sheet.replaceSync(style);
document.adoptedStyleSheets = [sheet];
document.body.insertAdjacentHTML("beforeend", dialogs);
byId("your-games").insertAdjacentHTML("beforeend", yourGames);
byId("your-games").insertAdjacentHTML("afterend", classroom);

export { TeachersScreen } from "./classroom/teachers";
export { arriveLive } from "./live/arriving";
export { sendPendingRequests } from "./live/sync-client";
export { NetworkView } from "./network/view";
export { openGameDialog } from "./screens/dialogs";
export { fillHelp } from "./screens/help";
export { openSettings } from "./screens/settings";
export { playSound } from "./screens/sounds";
export { YourGames } from "./screens/your-games";
