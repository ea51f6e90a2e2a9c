// Chooses the screen from the address: "#crossways", "#crossways/help", "#games", "#teach" or a
// shared link.

import type { TeachersScreen } from "./classroom/teachers";
import { byId, closeDialogs, setText } from "./dom";
import { messageOf, type Result } from "./engine/engine";
import type { GameInfo } from "./engine/view";
import type { WorkerClient } from "./engine/worker-client";
import { setShown } from "./focus";
import { syncLiveGames, withExtras } from "./load-extras";
import { notifyAgain, withdrawAnswers } from "./notices";
import { wantsBox } from "./screens/entry";
import { type Arrival, GameScreen, type Visit } from "./screens/game";
import { Home } from "./screens/home";
import type { YourGames } from "./screens/your-games";
import { askToPersist, warnOfEviction, withdrawEvictionWarning } from "./store/eviction";
import type { Library } from "./store/library";
import { clearKeysFromTabStates } from "./store/tab-state";
import { nameTab } from "./title";

export class Router {
  private readonly games: GameInfo[];
  private readonly game: GameScreen;
  private readonly home: Home;
  private yourGames: YourGames | undefined;
  private teachers: TeachersScreen | undefined;

  private readonly visit: Visit = (id, arrival) => {
    history.pushState(null, "", `#${id}`);
    this.route(arrival);
  };

  constructor(
    private readonly library: Library,
    worker: WorkerClient,
  ) {
    this.games = library.call("catalogue").games;
    clearKeysFromTabStates(this.games.map(({ id }) => id));
    this.game = new GameScreen(library, worker, (id) => this.nameGame(id), this.visit);
    this.home = new Home(library, this.games, this.visit);
    addEventListener("hashchange", ({ newURL }) => {
      // An update of the game on the board may have rewritten the address since this event.
      history.replaceState(null, "", newURL);
      this.route();
    });
  }

  route(arrival?: Arrival): void {
    const { hash } = location;
    const { library, visit } = this;
    withdrawAnswers();
    const { fragment } = library.call("tidy", { fragment: hash.slice(1) });
    const [, id, rest] = /^([a-z0-9-]*)(.*)$/is.exec(fragment) ?? [];
    const game = this.games.find((known) => known.id === id?.toLowerCase());
    // The game goes on until the screen that replaces it has been loaded.
    const whenLoaded: typeof withExtras = (use) =>
      withExtras((extras) => location.hash === hash && use(extras));
    if (EMBEDDED && (!game || rest?.startsWith("/"))) {
      notifyAgain("Only a board or a puzzle can be embedded. Copy its HTML from Share again.");
    } else if (game && rest === "/help") {
      void whenLoaded((extras) => {
        extras.fillHelp(library, game, visit);
        this.enter("help", `How to play ${game.title}`);
      });
    } else if (game && rest?.startsWith("/live/")) {
      this.game.close();
      void whenLoaded((extras) => void this.arriveLive(extras.arriveLive(library, rest), hash));
    } else if (game) {
      // A link may continue a game that another tab has just stored.
      if (rest) library.refresh();
      this.enter("game", game.title);
      this.game.open(game.id, rest ? { link: fragment } : arrival);
    } else if (fragment === "games") {
      void whenLoaded((extras) => {
        this.yourGames ??= new extras.YourGames(library, visit);
        this.yourGames.show();
        this.enter("your-games", "Your games");
      });
    } else if (id === "teach") {
      void whenLoaded((extras) => {
        this.teachers ??= new extras.TeachersScreen(library, visit);
        this.teachers.show(rest ?? "", (screen, title) => this.enter(screen, title));
      });
    } else {
      this.goHome();
      if (fragment) notifyAgain("This link cannot be opened: it names no game that is here.");
    }
  }

  private goHome(): void {
    this.game.close();
    this.home.show();
    this.enter("home", "Crisscross");
  }

  private async arriveLive(arriving: Promise<Result<"addLive">>, hash: string): Promise<void> {
    try {
      const { id, game, invited } = await arriving;
      if (location.hash !== hash) return;
      this.enter("game", "");
      this.game.open(game, { live: id, invited });
    } catch (error) {
      this.goHome();
      const retry = { label: "Try again", action: () => location.reload() };
      const isFinal = error instanceof Error && error.cause === "refused";
      notifyAgain(`This link cannot be opened. ${messageOf(error)}`, ...(isFinal ? [] : [retry]));
    }
  }

  /** Once opened, a link has done its work: a reload must not open it over later moves. */
  private nameGame(id: string): void {
    // An embedded board stores nothing, so its link is all that it has to come back to.
    if (!EMBEDDED) history.replaceState(null, "", `#${id}`);
    this.name(this.games.find((game) => game.id === id)?.title ?? id);
    byId<HTMLAnchorElement>("help-link").href = `#${id}/help`;
  }

  private name(title: string): void {
    nameTab(document.body.dataset.screen === "home" ? title : `${title} – Crisscross`);
    setText(byId("title"), title);
  }

  private enter(screen: string, title: string): void {
    const firstScreen = document.body.dataset.screen === "loading";
    const playing = screen === "game";
    if (screen !== "home") this.game.close();
    closeDialogs();
    for (const other of document.querySelectorAll<HTMLElement>(".screen"))
      setShown(other, other.id === screen);
    document.body.dataset.screen = screen;
    this.name(title);
    for (const id of ["help-link", "open-menu"]) setShown(byId(id), playing);
    withdrawEvictionWarning();
    syncLiveGames(this.library);
    askToPersist(this.library, !playing);
    if (!playing) void warnOfEviction(this.library, byId(screen).querySelector("[data-eviction]"));
    // In another site's frame, taking the focus would scroll that site to it.
    if (self !== top && !document.hasFocus()) return;
    scrollTo(0, 0);
    const typing = playing && wantsBox();
    if (typing || !firstScreen) byId(typing ? "move" : "title").focus({ preventScroll: true });
  }
}
