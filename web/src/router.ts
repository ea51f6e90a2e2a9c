// Chooses the screen from the address: "#crossways", "#crossways/help", "#games" or a shared link.

import { byId, setText } from "./dom";
import type { Thinker } from "./engine/thinker";
import type { GameInfo } from "./engine/view";
import { setShown } from "./focus";
import { notifyAgain } from "./notices";
import { type Arrival, GameScreen } from "./screens/game";
import { fillHelp, fillHome } from "./screens/pages";
import { YourGames } from "./screens/your-games";
import type { Library } from "./store/library";

export class Router {
  private readonly games: GameInfo[];
  private readonly game: GameScreen;
  private readonly yourGames: YourGames;

  constructor(
    private readonly library: Library,
    thinker: Thinker,
  ) {
    this.games = library.call("catalogue").games;
    this.game = new GameScreen(library, thinker, (id) => this.nameGame(id));
    this.yourGames = new YourGames(library, (id, arrival) => {
      history.pushState(null, "", `#${id}`);
      this.route(arrival);
    });
    fillHome(this.games);
    addEventListener("hashchange", () => {
      library.refresh();
      this.route();
    });
  }

  route(arrival?: Arrival): void {
    const { fragment } = this.library.call("tidy", location.hash.slice(1));
    const [, id, rest] = /^([a-z0-9-]*)(.*)$/is.exec(fragment) ?? [];
    const game = this.games.find((known) => known.id === id?.toLowerCase());
    this.game.close();
    if (game && rest === "/help") {
      fillHelp(game);
      this.enter("help", `How to play ${game.title}`);
    } else if (game) {
      this.enter("game", game.title, game);
      this.game.open(game.id, rest ? { link: fragment } : arrival);
    } else if (fragment === "games") {
      this.yourGames.show();
      this.enter("shelf", "Your games");
    } else {
      this.enter("home", "Crisscross");
      if (fragment) notifyAgain("This link cannot be opened: it names no game that is here.");
    }
  }

  /** Once opened, a link has done its work: a reload must not open it over later moves. */
  private nameGame(id: string): void {
    history.replaceState(null, "", `#${id}`);
    this.name(this.games.find((game) => game.id === id)?.title ?? id);
    byId<HTMLAnchorElement>("help-link").href = `#${id}/help`;
  }

  private name(title: string): void {
    document.title = document.body.dataset.screen === "home" ? title : `${title} – Crisscross`;
    setText(byId("title"), title);
  }

  private enter(screen: string, title: string, game?: GameInfo): void {
    const firstScreen = document.body.dataset.screen === "loading";
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    for (const other of document.querySelectorAll<HTMLElement>(".screen"))
      setShown(other, other.id === screen);
    document.body.dataset.screen = screen;
    this.name(title);
    setShown(byId("help-link"), game !== undefined);
    scrollTo(0, 0);
    // On a touch device, focus in the box would open the keyboard over the board.
    const typing = game && !byId("entry").hidden && !matchMedia("(pointer: coarse)").matches;
    if (typing || !firstScreen) byId(typing ? "move" : "title").focus({ preventScroll: true });
  }
}
