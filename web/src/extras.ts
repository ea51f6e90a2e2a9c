// The dialogs, help, Your games, live play and the classroom, with their markup and style.
// web/bundle makes them a script of their own, which load-extras.ts loads when first wanted.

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
export { openGameDialog, openSettings } from "./screens/dialogs";
export { fillHelp } from "./screens/help";
export { YourGames } from "./screens/your-games";
