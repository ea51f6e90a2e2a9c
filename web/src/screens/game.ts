// The game screen: passes lines to the engine, then shows and says what comes back.

import { catchBack } from "../back";
import { BoardView } from "../board/board";
import { byId, setAttribute, setText } from "../dom";
import { type Arguments, messageOf } from "../engine/engine";
import type { Frame, Reply, View } from "../engine/view";
import { refocus } from "../focus";
import { syncLiveGames, withExtras } from "../load-extras";
import { askToPersist } from "../store/eviction";
import * as library from "../store/library";
import { changeSettings, onSettingsChange, settings } from "../store/settings";
import { resume, saveTabState } from "../store/tab-state";
import { setTitle } from "../title";
import type { Arrival } from "../visit";
import { buttonNamed, labelWithIcon, showActions } from "./buttons";
import { listenForCommands } from "./commands";
import { animateEnding, playSound, stopEndingAnimation } from "./effects";
import { wantsBox } from "./entry";
import { Jobs } from "./jobs";
import { Log } from "./log";
import { MoveList, showScore } from "./move-list";
import { showOpponents } from "./opponents";
import { showPanel } from "./panel";
import { showSeats } from "./seats";

/** What the dialogs know of the game screen, and can do to it. */
export interface GameControls {
  game: string;
  frame: Frame;
  run(line: string): void;
  choose(lines: string): void;
  /** Throws a sentence if the choices do not allow it. */
  inviteByLink(lines: string): void;
  reopen(id: string): void;
  /** Takes the seat that an invitation offers. */
  accept(): void;
  /** Saves the game, since a friend may reply to its link. Returns what the sender should know. */
  offer(): string;
}

type Operation = "greet" | "play" | "execute" | "choose" | "import" | "reopen" | "link" | "accept";

function isGone(control: Element): boolean {
  return !control.isConnected || control.closest("#game [hidden]") !== null;
}

export class GameScreen {
  private readonly log = new Log();
  private readonly board = new BoardView({
    run: (line) => this.run(line),
    say: (message) => this.log.say(message),
  });
  private readonly moves = new MoveList();
  private readonly jobs = new Jobs({
    answer: (bytes) => this.followOtherTabs() || this.perform("accept", { bytes }),
    say: (message) => this.log.say(message),
  });
  /** Undefined while another screen shows. */
  private shown: Reply | undefined;
  /** False if drawing failed partway, so that the next time the whole board is asked for. */
  private inStep = false;
  private following = 0;

  /** `changedGame` hears when a command opens a game of another kind. */
  constructor(private readonly changedGame: (game: string) => void) {
    listenForCommands({
      run: (line) => this.press(line),
      preview: (line) => this.preview(line),
      type: (line) => this.run(line),
    });
    library.onChange(() => this.followOtherTabs() || this.redraw());
    onSettingsChange(() => this.redraw());
    // The tab that made a move works out the reply. This one takes over if that tab has gone.
    // A job that could not download its data is tried again too.
    for (const chance of ["focus", "online"])
      addEventListener(chance, () => this.shown && this.jobs.follow(this.shown.view.job));
  }

  open(game: string, arrival?: Arrival): void {
    this.close();
    this.log.reset();
    this.jobs.worker.warmUp();
    if (!resume(game, (tabState) => library.call("resume", { tabState }))) {
      const [seed] = crypto.getRandomValues(new BigUint64Array(1));
      library.call("start", { game, seed });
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
      history.replaceState(history.state, "", href);
      this.openDialog("@accept");
    } else if ("line" in arrival && arrival.line.startsWith("@")) {
      this.perform("greet");
      this.openDialog(arrival.line);
    } else if ("line" in arrival) {
      // It must not start from a puzzle that was left open, and give that away.
      library.call("play");
      this.perform("execute", { line: arrival.line });
    } else {
      this.perform("reopen", { id: arrival.row.id });
      if (arrival.row.finished) this.run("review");
    }
  }

  close(): void {
    this.jobs.stop();
    this.shown = undefined;
    setTitle({ headline: "" });
  }

  private press(command: string): void {
    this.board.letGo();
    if (command.startsWith("@")) this.openDialog(command);
    else this.run(command);
  }

  private openDialog(command: string): void {
    void withExtras((extras) => {
      const { frame } = this.board;
      if (command === "@settings") extras.openDialog("settings");
      this.followOtherTabs();
      if (!this.shown || !frame) return;
      extras.openGameDialog(command, {
        frame,
        game: this.shown.view.game,
        run: (line) => this.press(line),
        choose: (lines) => this.inTurn(() => this.perform("choose", { lines })),
        inviteByLink: (lines) => this.take(library.call("invite", { lines }), false),
        reopen: (id) => this.perform("reopen", { id }),
        accept: () => {
          this.log.reset(); // the invitation still waits there to be spoken
          this.run("accept");
        },
        offer: () => {
          const offered = library.call("offer");
          this.show(offered, true);
          return offered.reply.join("");
        },
      });
    });
  }

  /** Shows any change that another tab has made to this game. Returns whether there was one. */
  private followOtherTabs(): boolean {
    if (!this.shown) return false;
    library.reread(this.shown.id);
    const result = library.call("follow");
    if (!("view" in result)) return false;
    this.show(result, false);
    if (result.view.job?.for === "move") {
      this.jobs.stop();
    } else {
      this.log.begin(result);
      this.log.finish();
      this.jobs.follow(result.view.job);
    }
    return true;
  }

  private redraw(): void {
    if (this.shown) this.show(library.call("look"), false);
  }

  private run(line: string): void {
    this.board.stopAiming();
    this.inTurn(() => this.perform("execute", { line }));
  }

  private preview(line: string): void {
    const result = library.call("execute", { line });
    this.show(result, true);
    this.log.showOnly(result.caption);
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
      result = library.call(operation, ...fields);
    } catch (error) {
      this.log.say(messageOf(error), true);
      return;
    }
    this.take(result, operation === "accept");
  }

  private take(result: Reply, isAnswer: boolean): void {
    const { refused, view } = result;
    const { job, words, warnings } = view;
    // If the computer is about to answer, this reply waits, so that both are spoken together.
    const more = !refused && job && job.for !== "show" && !job.paced && this.jobs.isNew(job);
    if (isAnswer && !refused && !view.missed) this.log.extend(result);
    else this.log.begin(result);
    if (!more) this.log.finish();
    askToPersist();
    this.show(result, true, isAnswer && !view.watching);
    if (words !== settings().words || warnings !== settings().warnings)
      changeSettings({ words, warnings });
    this.jobs.follow(job);
    syncLiveGames();
  }

  private show(result: Reply, active: boolean, answering = false): void {
    const { view, tabState } = result;
    const before = this.shown;
    const focused = document.activeElement;
    const label = focused?.closest("#bar") && focused.getAttribute("aria-label");
    saveTabState(view.game, tabState, active);
    const changedPanel = before?.view.panel.kind !== view.panel.kind;
    if (before?.view.game !== view.game || changedPanel) this.changedGame(view.game);
    setTitle({ headline: view.headline });
    this.shown = result;
    clearTimeout(this.following);
    if (view.followIn !== undefined)
      this.following = window.setTimeout(library.tellListeners, view.followIn);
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
    showPanel(view, this.board);
    showOpponents(view.panel);
    showActions(byId("bar"), view.bar, labelWithIcon);
    if (view.bar.some(({ command }) => command === "close")) catchBack();
    setText(byId("submit"), view.submit);
    setAttribute(byId("move"), "placeholder", `${view.example}, status or help`);
    this.playEffects(result, answering, justEnded);
    if (!(focused instanceof HTMLElement)) return;
    // The focus follows a button to its new slot, so that Enter presses no other unannounced.
    const same = label && buttonNamed(byId("bar"), label);
    if (same) same.focus({ preventScroll: true });
    else if (isGone(focused) || (label && changedPanel)) this.rehome(focused);
  }

  private rehome(focused: HTMLElement): void {
    focused.blur();
    if (wantsBox()) refocus(byId("move"));
    else this.board.focus();
  }

  private draw(view: View, answering: boolean, ended: boolean): void {
    const all = !this.inStep;
    this.inStep = false;
    const { afresh, board, moves } = library.engine.call("draw", { all });
    this.board.show(board, afresh, { placed: view.placed, answering, ended });
    this.moves.show(moves, view);
    this.inStep = true;
    setAttribute(byId("game"), "data-pieces", this.board.pieceStyle);
    showSeats(view, this.board.pieceStyle);
  }

  private playEffects({ view, refused }: Reply, answering: boolean, justEnded: boolean): void {
    if (justEnded) animateEnding(view.ending === "won");
    else if (view.panel.kind !== "ending") stopEndingAnimation();
    if (!settings().sounds) return;
    if (refused || view.missed) playSound("refused");
    if (view.placed.length > 0) playSound(answering ? "answer" : "move");
    if (justEnded && view.ending) playSound(view.ending);
  }
}
