// The dialogs, help, Your games, live play, rooms and the classroom, with their markup and style.
// web/bundle makes them a script of their own, which load-extras.ts loads when first wanted.

import calendar from "calendar.txt";
import classroom from "classroom.txt";
import dialogs from "dialogs.txt";
import style from "extras-style.txt";
import lessonPlan from "lesson-plan.txt";
import room from "room.txt";
import yourGames from "your-games.txt";
import { byId } from "./dom";
import { setUpCalendar } from "./screens/calendar";
import { setUpDialogs } from "./screens/dialogs";
import { setUpYourGames } from "./screens/your-games";

const sheet = new CSSStyleSheet();
sheet.replaceSync(style);
document.adoptedStyleSheets = [sheet];
document.body.insertAdjacentHTML("beforeend", dialogs);
byId("your-games").insertAdjacentHTML("beforeend", yourGames);
byId("your-games").insertAdjacentHTML("afterend", calendar + classroom + lessonPlan + room);
setUpCalendar();
setUpDialogs();
setUpYourGames();

export { showTeaching } from "./classroom/teachers";
export { arriveLive } from "./live/arriving";
export { sendPendingRequests } from "./live/sync-client";
export { showRooms } from "./room/entering";
export { showCalendar } from "./screens/calendar";
export { openGameDialog } from "./screens/dialogs";
export { fillHelp } from "./screens/help";
export { openDialog } from "./screens/modal";
export { showProgress } from "./screens/progress";
export { showYourGames } from "./screens/your-games";
