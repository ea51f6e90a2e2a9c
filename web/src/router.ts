// Chooses the screen from the address: "#crossways", "#crossways/help", "#games" or a shared link.

import { byId } from "./dom";
import type { Engine } from "./engine";
import { setShown } from "./focus";
import { type Arrival, GameScreen } from "./game";
import { notifyAgain } from "./notices";
import { fillHelp, fillHome } from "./pages";
import { ShelfScreen } from "./shelf-screen";
import type { Thinker } from "./thinker";
import type { GameInfo } from "./view";

export class Router {
  private readonly games: GameInfo[];
  private readonly game: GameScreen;
  private readonly shelf: ShelfScreen;

  constructor(engine: Engine, thinker: Thinker) {
    this.games = engine.call("catalogue").games;
    this.game = new GameScreen(engine, thinker);
    this.shelf = new ShelfScreen(engine, this.games, (id, arrival) => {
      history.pushState(null, "", `#${id}`);
      this.route(arrival);
    });
    fillHome(this.games);
    addEventListener("hashchange", () => this.route());
  }

  route(arrival?: Arrival): void {
    const fragment = location.hash.slice(1);
    const [, id, rest] = /^([a-z0-9-]*)(.*)$/is.exec(fragment) ?? [];
    const game = this.games.find((known) => known.id === id?.toLowerCase());
    this.game.close();
    if (game && rest === "/help") {
      fillHelp(game);
      this.enter("help", `How to play ${game.title}`);
    } else if (game) {
      // Once opened, a link has done its work: a reload must not open it over later moves.
      if (rest) history.replaceState(null, "", `#${game.id}`);
      this.enter("game", game.title, game);
      this.game.open(game.id, rest ? { link: fragment } : arrival);
    } else if (fragment === "games") {
      this.shelf.show();
      this.enter("shelf", "Your games");
    } else {
      this.enter("home", "Crisscross");
      if (fragment) notifyAgain("This link cannot be opened: it names no game that is here.");
    }
  }

  private enter(screen: string, title: string, game?: GameInfo): void {
    const firstScreen = document.body.dataset.screen === "loading";
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    for (const other of document.querySelectorAll<HTMLElement>(".screen"))
      setShown(other, other.id === screen);
    document.body.dataset.screen = screen;
    document.title = screen === "home" ? title : `${title} – Crisscross`;
    byId("title").textContent = title;
    const help = byId<HTMLAnchorElement>("help-link");
    setShown(help, game !== undefined);
    if (game) help.href = `#${game.id}/help`;
    scrollTo(0, 0);
    // On a touch device, focus in the box would open the keyboard over the board.
    const typing = game && !byId("entry").hidden && !matchMedia("(pointer: coarse)").matches;
    if (typing || !firstScreen) byId(typing ? "move" : "title").focus({ preventScroll: true });
  }
}
