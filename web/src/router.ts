// Chooses the screen from the address: "#crossways", "#crossways/help", "#games", "#progress",
// "#teach", "#room" or a shared link.

import { listenToBack } from "./back";
import { byId, closeDialogs, setAttribute, setText } from "./dom";
import { messageOf, type Result } from "./engine/engine";
import type { GameInfo } from "./engine/view";
import { setShown } from "./focus";
import { syncLiveGames, withExtras } from "./load-extras";
import { notifyAgain, reloadButton, withdrawAnswers } from "./notices";
import { wantsBox } from "./screens/entry";
import { GameScreen } from "./screens/game";
import { setUpHome, showHome } from "./screens/home";
import { askToPersist } from "./store/eviction";
import * as library from "./store/library";
import { currentStay } from "./store/stay";
import { clearKeysFromTabStates } from "./store/tab-state";
import { setTitle } from "./title";
import type { Arrival } from "./visit";

let games: GameInfo[];
let gameScreen: GameScreen;

export function startRouting(): void {
  games = library.call("catalogue").games;
  clearKeysFromTabStates(games.map(({ id }) => id));
  gameScreen = new GameScreen(nameGame);
  setUpHome(games);
  listenToBack();
  addEventListener("visit", (event) => route((event as CustomEvent<Arrival>).detail));
  addEventListener("hashchange", ({ newURL }) => {
    // An update of the game on the board may have rewritten the address since this event.
    history.replaceState(history.state, "", newURL);
    route();
  });
  route();
}

function route(arrival?: Arrival): void {
  const { hash } = location;
  withdrawAnswers();
  const { fragment } = library.call("tidy", { fragment: hash.slice(1) });
  const [, id, rest = ""] = /^([a-z0-9-]*)(.*)$/is.exec(fragment) ?? [];
  const game = games.find((known) => known.id === id?.toLowerCase());
  // The game goes on until the screen that replaces it has been loaded.
  const whenLoaded: typeof withExtras = (use) =>
    withExtras((extras) => location.hash === hash && use(extras));
  if (EMBEDDED && (!game || rest.startsWith("/"))) {
    notifyAgain("Only a board or a puzzle can be embedded. Copy its HTML from Share again.");
  } else if (game && rest === "/help") {
    void whenLoaded((extras) => {
      extras.fillHelp(game);
      enter("help", `How to play ${game.title}`);
    });
  } else if (game && rest === "/days") {
    void whenLoaded((extras) => {
      extras.showCalendar(game.id);
      enter("days", "Daily puzzles");
    });
  } else if (game && rest.startsWith("/live/")) {
    gameScreen.close();
    void whenLoaded((extras) => void arriveLive(extras.arriveLive(rest), hash));
  } else if (game) {
    // A link may continue a game that another tab has just stored.
    if (rest) library.refresh();
    enter("game", game.title);
    gameScreen.open(game.id, rest ? { link: fragment } : arrival);
  } else if (fragment === "games") {
    void whenLoaded((extras) => {
      extras.showYourGames();
      enter("your-games", "Your games");
    });
  } else if (fragment === "progress") {
    void whenLoaded((extras) => {
      extras.showProgress();
      enter("climbs", "Your progress");
    });
  } else if (id === "room") {
    void whenLoaded((extras) => extras.showRooms(rest, enter));
  } else if (id === "teach") {
    void whenLoaded((extras) => extras.showTeaching(rest, enter));
  } else {
    goHome();
    if (fragment) notifyAgain("This link cannot be opened: it names no game that is here.");
  }
}

function goHome(): void {
  gameScreen.close();
  showHome();
  enter("home", "Crisscross");
}

async function arriveLive(arriving: Promise<Result<"addLive">>, hash: string): Promise<void> {
  try {
    const { id, game, invited } = await arriving;
    if (location.hash !== hash) return;
    enter("game", "");
    gameScreen.open(game, { live: id, invited });
  } catch (error) {
    goHome();
    const isFinal = error instanceof Error && error.cause === "refused";
    const retry = isFinal ? [] : [reloadButton("Try again")];
    notifyAgain(`This link cannot be opened. ${messageOf(error)}`, ...retry);
  }
}

/** Once opened, a link has done its work: a reload must not open it over later moves. */
function nameGame(id: string): void {
  // An embedded board stores nothing, so its link is all that it has to come back to.
  if (!EMBEDDED) history.replaceState(history.state, "", `#${id}`);
  nameScreen(games.find((game) => game.id === id)?.title ?? id);
  byId<HTMLAnchorElement>("help-link").href = `#${id}/help`;
}

function nameScreen(title: string): void {
  setTitle({ screen: document.body.dataset.screen === "home" ? title : `${title} – Crisscross` });
  setText(byId("title"), title);
}

/** For one who is in a room, the way back from a game leads there. */
function pointToRoom(playing: boolean): void {
  const inRoom = Boolean(currentStay());
  const back = inRoom && playing;
  setText(byId("room-link"), inRoom ? "Your room" : "Join a room");
  if (EMBEDDED) return;
  setAttribute(byId("brand"), "href", back ? "#room" : "#");
  setAttribute(byId("brand"), "aria-label", back ? "Back to the room" : "Crisscross: all games");
}

function enter(screen: string, title: string): void {
  const firstScreen = document.body.dataset.screen === "loading";
  const playing = screen === "game";
  gameScreen.close();
  closeDialogs();
  for (const other of document.querySelectorAll<HTMLElement>(".screen"))
    setShown(other, other.id === screen);
  document.body.dataset.screen = screen;
  nameScreen(title);
  pointToRoom(playing);
  for (const id of ["help-link", "open-menu"]) setShown(byId(id), playing);
  syncLiveGames();
  askToPersist();
  // In another site's frame, taking the focus would scroll that site to it.
  if (self !== top && !document.hasFocus()) return;
  scrollTo(0, 0);
  const typing = playing && wantsBox();
  if (typing || !firstScreen) byId(typing ? "move" : "title").focus({ preventScroll: true });
}
