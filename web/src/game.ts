// The game screen: passes lines to the engine, then shows, says and stores what comes back.

import { BoardView } from "./board";
import { listenForCommands } from "./commands";
import { showControls } from "./controls";
import { byId } from "./dom";
import { type Engine, messageOf } from "./engine";
import { Log } from "./log";
import { notify } from "./notices";
import { showPanel, showProgress } from "./panel";
import { changeSettings, onSettingsChange, settings } from "./settings";
import { keep } from "./shelf";
import { onOutsideChange, read, setAside, write } from "./storage";
import type { Thinker } from "./thinker";
import type { Job, Reply, Shelved, View } from "./view";

const WATCHING_PACE_MS = 1600;

/** What brings a person to a game, besides simply opening it. */
export type Arrival = { link: string } | { record: Uint8Array | string } | Shelved;

type Operation = "greet" | "execute" | "load" | "reopen" | "link" | "accept";

function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].join("-");
}

export class GameScreen {
  private readonly log = new Log(byId("log"));
  private readonly board = new BoardView(byId("viewport"), {
    choose: (place) => this.run(place.command),
    preview: (place) => this.log.say(`${place.label}. Tap again to confirm.`),
  });
  /** Where the open game is stored; undefined while another screen shows. */
  private key: string | undefined;
  /** The session as this tab last stored or read it. */
  private saved: string | null = null;
  private view: View | undefined;
  /** The session whose job is under way. */
  private thinkingAbout: string | undefined;
  private paceTimer = 0;

  constructor(
    private readonly engine: Engine,
    private readonly thinker: Thinker,
  ) {
    listenForCommands((line) => this.run(line));
    onOutsideChange((key) => {
      if (key === this.key) this.followOtherTab();
    });
    onSettingsChange(() => {
      if (this.view) this.show(this.configured().call("view").view, false);
    });
    // The tab that made a move works out the reply. This one takes over if that tab has gone.
    addEventListener("focus", () => this.think());
  }

  open(game: string, arrival?: Arrival): void {
    this.close();
    this.key = `game:${game}`;
    this.log.reset();
    this.thinker.warmUp();
    if (!this.restore()) {
      const [seed] = crypto.getRandomValues(new BigUint64Array(1));
      this.engine.call("start", `${game} ${seed}`);
    }
    if (!arrival) this.perform("greet");
    else if ("link" in arrival) this.perform("link", arrival.link);
    else if ("seats" in arrival) this.perform("reopen", `${arrival.seats}\n${arrival.record}`);
    else this.perform("load", arrival.record);
    if (arrival && "seats" in arrival && arrival.finished) this.run("review");
  }

  close(): void {
    this.stopThinking();
    this.key = undefined;
    this.view = undefined;
  }

  /** Returns false if nothing usable is stored. */
  private restore(): boolean {
    this.saved = this.key ? read(this.key) : null;
    if (!this.key || this.saved === null) return false;
    try {
      this.engine.call("restore", this.saved);
      return true;
    } catch {
      setAside(this.key);
      return false;
    }
  }

  /** Tabs that show the same game share it, so neither can overwrite the other's moves. */
  private followOtherTab(): void {
    if (!this.key || read(this.key) === this.saved || !this.restore()) return;
    this.stopThinking();
    const { reply, view } = this.configured().call("greet");
    this.show(view, false);
    if (!view.job) this.log.say(`Changed in another tab. ${reply}`);
  }

  private run(line: string): void {
    this.followOtherTab();
    this.perform("execute", line);
  }

  /** The engine, after telling it what belongs to this device. */
  private configured(): Engine {
    this.engine.call("configure", `${settings().words ? "words" : "letters"} ${today()}`);
    return this.engine;
  }

  private perform(operation: Operation, argument: string | Uint8Array = ""): void {
    if (!this.key) return;
    let result: Reply;
    try {
      result = this.configured().call(operation, argument);
    } catch (error) {
      this.restore();
      this.log.say(`${messageOf(error)} Your game is as it was.`, true);
      return;
    }
    const { saved, shelved, reply, refused, view } = result;
    const changed = saved !== this.saved;
    if (shelved) keep(shelved);
    if (changed) write(this.key, saved);
    this.saved = saved;
    if (view.words !== settings().words) changeSettings({ words: view.words });

    if (operation === "accept") this.log.complete(reply);
    else if (view.job === "move" && !view.watching && (changed || !this.view)) this.log.hold(reply);
    else this.log.say(reply, refused);
    this.show(view, operation === "accept" && !view.watching);
    this.think();
  }

  private show(view: View, answering: boolean): void {
    const focused = document.activeElement;
    this.view = view;
    byId("game").classList.toggle("waiting", view.waiting);
    byId("game").classList.toggle("finished", view.finished);
    this.board.show(view.board, answering);
    showControls(view);
    showPanel(view);
    const vanished =
      focused instanceof HTMLElement && (!focused.isConnected || focused.closest("#game [hidden]"));
    if (vanished) this.board.focus();
  }

  private stopThinking(): void {
    clearTimeout(this.paceTimer);
    this.thinker.cancel();
    this.thinkingAbout = undefined;
  }

  /** Starts the session's job, unless that very job is already under way. */
  private think(): void {
    const { view, saved } = this;
    if (view?.job && saved === this.thinkingAbout) return;
    this.stopThinking();
    if (!view?.job || saved === null) return;
    const { job } = view;
    this.thinkingAbout = saved;
    if (view.paced)
      this.paceTimer = window.setTimeout(() => this.work(job, saved), WATCHING_PACE_MS);
    else this.work(job, saved);
  }

  private work(job: Job, saved: string): void {
    const accept = (answer: string): void => {
      this.thinkingAbout = undefined;
      this.followOtherTab();
      if (this.saved === saved) this.perform("accept", answer);
    };
    showProgress(0);
    this.thinker.start(job, saved, {
      answer: accept,
      progress: showProgress,
      failure: (cause) => {
        notify(
          `The computer's background worker failed. ${cause} Your game is safe, and goes on without it.`,
        );
        try {
          accept(this.engine.call("work").answer);
        } catch (error) {
          this.thinkingAbout = undefined;
          this.log.say(messageOf(error), true);
        }
      },
    });
  }
}
