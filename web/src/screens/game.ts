// The game screen: passes lines to the engine, then shows and says what comes back.

import { BoardView } from "../board/board";
import { byId } from "../dom";
import { messageOf } from "../engine/engine";
import type { Thinker } from "../engine/thinker";
import type { Reply, Row } from "../engine/view";
import { resume, saveBookmark } from "../store/bookmarks";
import type { Library } from "../store/library";
import { changeSettings, onSettingsChange, settings } from "../store/settings";
import { listenForCommands } from "./commands";
import { showControls } from "./controls";
import { Jobs } from "./jobs";
import { Log } from "./log";
import { showPanel } from "./panel";
import { setUpSharing } from "./share";

/** What brings a person to a game, besides simply opening it. */
export type Arrival = { link: string } | { file: Uint8Array | string } | { row: Row };

type Operation = "greet" | "execute" | "import" | "reopen" | "link" | "accept";

export class GameScreen {
  private readonly log = new Log(byId("log"));
  private readonly board = new BoardView(byId("viewport"), {
    choose: (place) => this.run(place.command),
    preview: (place) => this.log.say(`${place.label}. Tap again to confirm.`),
  });
  private readonly jobs: Jobs;
  /** Undefined while another screen shows. */
  private shown: Reply | undefined;

  /** `changedGame` hears when a command opens a game of another kind. */
  constructor(
    private readonly library: Library,
    thinker: Thinker,
    private readonly changedGame: (game: string) => void,
  ) {
    this.jobs = new Jobs(library.engine, thinker, {
      answer: (bytes) => {
        if (!this.followOtherTabs()) this.perform("accept", bytes);
      },
      say: (message) => this.log.say(message),
    });
    listenForCommands((line) => this.run(line));
    setUpSharing(library, () => {
      this.followOtherTabs();
      const result = library.call("offer");
      this.show(result, true);
      return result.reply;
    });
    library.onChange(() => this.followOtherTabs() || this.redraw());
    onSettingsChange(() => this.redraw());
    // The tab that made a move works out the reply. This one takes over if that tab has gone.
    addEventListener("focus", () => this.shown && this.jobs.follow(this.shown.view.job));
  }

  open(game: string, arrival?: Arrival): void {
    this.close();
    this.log.reset();
    this.jobs.warmUp();
    if (!resume(game, (bookmark) => this.library.call("resume", bookmark))) {
      const [seed] = crypto.getRandomValues(new BigUint64Array(1));
      this.library.call("start", `${game} ${seed}`);
    }
    if (!arrival) this.perform("greet");
    else if ("link" in arrival) this.perform("link", arrival.link);
    else if ("file" in arrival) this.perform("import", arrival.file);
    else this.perform("reopen", arrival.row.id);
    if (arrival && "row" in arrival && arrival.row.finished) this.run("review");
  }

  close(): void {
    this.jobs.stop();
    this.shown = undefined;
  }

  /** Returns whether another tab has changed the game on the board. */
  private followOtherTabs(): boolean {
    if (!this.shown) return false;
    this.library.reread(this.shown.id);
    const result = this.library.call("follow");
    if (!("view" in result)) return false;
    this.jobs.stop();
    this.show(result, false);
    if (result.view.job?.for !== "move") this.log.say(result.reply);
    if (result.view.job?.for === "show") this.jobs.follow(result.view.job);
    return true;
  }

  private redraw(): void {
    if (this.shown) this.show(this.library.call("look"), false);
  }

  private run(line: string): void {
    this.jobs.inTurn(() => {
      this.followOtherTabs();
      this.perform("execute", line);
    });
  }

  private perform(operation: Operation, argument: string | Uint8Array = ""): void {
    let result: Reply;
    try {
      result = this.library.call(operation, argument);
    } catch (error) {
      this.log.say(messageOf(error), true);
      return;
    }
    const { reply, refused, view } = result;
    const { job } = view;
    // What is said now is heard as one with the answer that is about to come.
    const more = !refused && job && job.for !== "show" && !job.paced && this.jobs.isNew(job);
    if (operation === "accept" && !refused) this.log.extend(reply);
    else this.log.begin(reply, refused);
    if (!more) this.log.finish();
    this.show(result, true, operation === "accept" && !view.watching);
    if (view.words !== settings().words) changeSettings({ words: view.words });
    this.jobs.follow(job);
  }

  private show(result: Reply, active: boolean, answering = false): void {
    const { view, bookmark } = result;
    const focused = document.activeElement;
    saveBookmark(view.game, bookmark, active);
    if (this.shown?.view.game !== view.game) this.changedGame(view.game);
    this.shown = result;
    byId("game").classList.toggle("waiting", view.waiting);
    byId("game").classList.toggle("finished", view.finished);
    this.board.show(view.board, view.placed, answering);
    showControls(view);
    showPanel(view);
    const vanished =
      focused instanceof HTMLElement && (!focused.isConnected || focused.closest("#game [hidden]"));
    if (vanished) this.board.focus();
  }
}
