// The game screen: passes lines to the engine, then shows and says what comes back.

import { BoardView } from "../board/board";
import { byId, setAttribute, setText } from "../dom";
import { type Arguments, messageOf } from "../engine/engine";
import type { Reply, Row, View } from "../engine/view";
import type { WorkerClient } from "../engine/worker-client";
import { refocus } from "../focus";
import { syncLiveGames, withExtras } from "../load-extras";
import { askToPersist, warnOfEviction, withdrawEvictionWarning } from "../store/eviction";
import type { Library } from "../store/library";
import { changeSettings, onSettingsChange, settings } from "../store/settings";
import { resume, saveTabState } from "../store/tab-state";
import { setHeadline } from "../title";
import { showBar } from "./buttons";
import { listenForCommands } from "./commands";
import { animateEnding, playSound, stopEndingAnimation } from "./effects";
import { wantsBox } from "./entry";
import { Jobs } from "./jobs";
import { Log } from "./log";
import { MoveList, showScore } from "./move-list";
import { showPanel } from "./panel";
import { showSeats } from "./seats";

/** What brings a person to a game, besides simply opening it. */
export type Arrival =
  | { link: string }
  | { file: Uint8Array }
  | { row: Row }
  | { line: string }
  | { live: string; invited: boolean }
  | "to play";

/** Goes to the screen of a game of this kind. */
export type Visit = (game: string, arrival: Arrival) => void;

type Operation =
  "greet" | "play" | "execute" | "choose" | "import" | "reopen" | "link" | "accept" | "invite";

export class GameScreen {
  private readonly log = new Log();
  private readonly board = new BoardView({
    run: (line) => this.run(line),
    say: (message) => this.log.say(message),
  });
  private readonly moves = new MoveList(byId("moves"));
  private readonly jobs: Jobs;
  /** Undefined while another screen shows. */
  private shown: Reply | undefined;
  /** False if drawing failed partway, so that the next time the whole board is asked for. */
  private inStep = false;

  /** `changedGame` hears when a command opens a game of another kind. */
  constructor(
    private readonly library: Library,
    worker: WorkerClient,
    private readonly changedGame: (game: string) => void,
    private readonly visit: Visit,
  ) {
    this.jobs = new Jobs(library.engine, worker, {
      answer: (bytes) => this.followOtherTabs() || this.perform("accept", { bytes }),
      say: (message) => this.log.say(message),
    });
    listenForCommands({
      run: (line) => this.press(line),
      preview: (line) => this.show(library.call("execute", { line }), true),
      type: (line) => this.run(line),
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
    if (!resume(game, (tabState) => this.library.call("resume", { tabState }))) {
      const [seed] = crypto.getRandomValues(new BigUint64Array(1));
      this.library.call("start", { game, seed });
    }
    this.arrive(arrival);
  }

  private arrive(arrival?: Arrival): void {
    const { href } = location;
    if (!arrival) this.perform("greet");
    else if (arrival === "to play") this.perform("play");
    else if ("link" in arrival) this.perform("link", { fragment: arrival.link });
    else if ("file" in arrival) this.perform("import", { bytes: arrival.file });
    else if ("live" in arrival) {
      this.perform("reopen", { id: arrival.live });
      if (!arrival.invited) return;
      // An app's "open in browser" passes on the address, so it holds the invitation for now.
      history.replaceState(null, "", href);
      this.openDialog("@accept");
    } else if ("line" in arrival && arrival.line.startsWith("@")) {
      this.perform("greet");
      this.openDialog(arrival.line);
    } else if ("line" in arrival) {
      // It must not start from a puzzle that was left open, and give that away.
      this.library.call("play");
      this.perform("execute", { line: arrival.line });
    } else {
      this.perform("reopen", { id: arrival.row.id });
      if (arrival.row.finished) this.run("review");
    }
  }

  close(): void {
    this.jobs.stop();
    this.shown = undefined;
    setHeadline("");
  }

  private press(command: string): void {
    if (command.startsWith("@")) this.openDialog(command);
    else this.run(command);
  }

  private openDialog(command: string): void {
    const { library } = this;
    void withExtras((extras) => {
      const { frame } = this.board;
      if (command === "@settings") extras.openSettings();
      this.followOtherTabs();
      if (!this.shown || !frame) return;
      extras.openGameDialog(command, library, {
        frame,
        game: this.shown.view.game,
        run: (line) => this.press(line),
        choose: (lines) => this.inTurn(() => this.perform("choose", { lines })),
        inviteByLink: (lines) => this.perform("invite", { lines }),
        reopen: (id) => this.perform("reopen", { id }),
        switchGame: (game) => this.visit(game, { line: command }),
        show: (result) => this.show(result, true),
      });
    });
  }

  /** Shows any change that another tab has made to this game. Returns whether there was one. */
  private followOtherTabs(): boolean {
    if (!this.shown) return false;
    this.library.reread(this.shown.id);
    const result = this.library.call("follow");
    if (!("view" in result)) return false;
    this.show(result, false);
    if (result.view.job?.for === "move") {
      this.jobs.stop();
    } else {
      this.log.begin(result.reply);
      this.log.finish();
      this.jobs.follow(result.view.job);
    }
    return true;
  }

  private redraw(): void {
    if (this.shown) this.show(this.library.call("look"), false);
  }

  private run(line: string): void {
    this.inTurn(() => this.perform("execute", { line }));
  }

  private inTurn(action: () => void): void {
    this.jobs.inTurn(() => {
      this.followOtherTabs();
      action();
    });
  }

  private perform<Name extends Operation>(operation: Name, ...fields: Arguments<Name>): void {
    let result: Reply;
    try {
      result = this.library.call(operation, ...fields);
    } catch (error) {
      this.log.say(messageOf(error), true);
      return;
    }
    const { reply, refused, view } = result;
    const { job, words, warnings } = view;
    // If the computer is about to answer, this reply waits, so that both are spoken together.
    const more = !refused && job && job.for !== "show" && !job.paced && this.jobs.isNew(job);
    if (operation === "accept" && !refused && !view.missed)
      this.log.extend(reply, view.placed.length > 0);
    else this.log.begin(reply, refused || view.missed);
    if (!more) this.log.finish();
    askToPersist(this.library);
    this.show(result, true, operation === "accept" && !view.watching);
    if (words !== settings().words || warnings !== settings().warnings)
      changeSettings({ words, warnings });
    this.jobs.follow(job);
    syncLiveGames(this.library);
  }

  private show(result: Reply, active: boolean, answering = false): void {
    const { view, tabState } = result;
    const before = this.shown;
    const focused = document.activeElement;
    saveTabState(view.game, tabState, active);
    if (before?.view.game !== view.game || before.view.panel.kind !== view.panel.kind)
      this.changedGame(view.game);
    setHeadline(view.headline);
    this.shown = result;
    const screen = byId("game");
    screen.classList.toggle("waiting", view.waiting);
    screen.classList.toggle("won", view.ending === "won");
    const justEnded =
      view.panel.kind === "ending" &&
      before?.view.ending === "" &&
      before.id === result.id &&
      before.view.panel.kind !== "review";
    this.draw(view, answering, justEnded);
    showScore(view.score);
    showPanel(view, (mark) => this.board.has(mark));
    showBar(byId("bar"), view.bar);
    setText(byId("submit"), view.submit);
    setAttribute(byId("move"), "placeholder", `${view.example}, status or help`);
    this.playEffects(result, answering, justEnded);
    if (
      focused instanceof HTMLElement &&
      (!focused.isConnected || focused.closest("#game [hidden]"))
    ) {
      if (wantsBox()) refocus(byId("move"));
      else this.board.focus();
    }
  }

  private draw(view: View, answering: boolean, ended: boolean): void {
    const all = !this.inStep;
    this.inStep = false;
    const { afresh, board, moves } = this.library.engine.call("draw", { all });
    this.board.show(board, afresh, { placed: view.placed, answering, ended });
    this.moves.show(moves, view);
    this.inStep = true;
    showSeats(view, this.board.frame?.style === "cells" ? "cells" : "lines");
  }

  private playEffects({ view, refused }: Reply, answering: boolean, justEnded: boolean): void {
    if (justEnded) {
      animateEnding(view.ending === "won");
      if (view.score)
        void warnOfEviction(this.library, byId("game").querySelector("[data-eviction]"));
    } else if (view.panel.kind !== "ending") {
      stopEndingAnimation();
      withdrawEvictionWarning();
    }
    if (!settings().sounds) return;
    if (refused || view.missed) playSound("refused");
    if (view.placed.length > 0) playSound(answering ? "answer" : "move");
    if (justEnded && view.ending) playSound(view.ending);
  }
}
