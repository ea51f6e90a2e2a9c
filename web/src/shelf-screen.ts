// "Your games": the list of kept games, and import.

import { announce, button, byId, download, html } from "./dom";
import { type Engine, messageOf } from "./engine";
import type { Arrival } from "./game";
import { discard, type Kept, keptGames, restore } from "./shelf";
import { DAMAGED, keysUnder, read } from "./storage";
import type { GameInfo } from "./view";

/** Enough to show the engine that a file is over its limit, without reading all of it. */
const MOST_BYTES_READ = 2 * 1024 * 1024;

export class ShelfScreen {
  private readonly status = byId("import-status");

  constructor(
    private readonly engine: Engine,
    private readonly games: readonly GameInfo[],
    private readonly visit: (game: string, arrival: Arrival) => void,
  ) {
    const pasted = byId<HTMLTextAreaElement>("import-text");
    byId("import").addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.importRecord(pasted.value)) pasted.value = "";
    });
    const picker = byId<HTMLInputElement>("import-file");
    picker.addEventListener("change", async () => {
      try {
        const bytes = await picker.files?.[0]?.slice(0, MOST_BYTES_READ).arrayBuffer();
        if (bytes) this.importRecord(new Uint8Array(bytes));
      } catch (error) {
        announce(this.status, `That file cannot be read. ${messageOf(error)}`);
      }
      picker.value = "";
    });
  }

  show(): void {
    const kept = keptGames();
    this.status.replaceChildren();
    byId("shelf-lists").replaceChildren(
      ...this.section(
        "Finished",
        kept.filter((game) => game.finished),
      ),
      ...this.section(
        "Put away unfinished",
        kept.filter((game) => !game.finished),
      ),
      ...(kept.length
        ? []
        : [html("p", {}, "Games that you finish or put away will be listed here.")]),
      ...this.damagedData(),
    );
  }

  private importRecord(record: Uint8Array | string): boolean {
    try {
      this.visit(this.engine.call("identify", record).game, { record });
      return true;
    } catch (error) {
      announce(this.status, `Nothing was imported. ${messageOf(error)}`);
      return false;
    }
  }

  private section(title: string, games: readonly Kept[]): HTMLElement[] {
    if (games.length === 0) return [];
    return [
      html("h2", {}, title),
      html("ul", { class: "kept" }, ...games.map((game) => this.row(game))),
    ];
  }

  private row(kept: Kept): HTMLElement {
    const title = this.games.find((game) => game.id === kept.game)?.title ?? kept.game;
    const when = new Date(kept.time).toLocaleString(undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const about = { "aria-describedby": kept.key };
    // Deleting can be taken back until the list is left, so it needs no question first.
    const remove = button(
      "Delete",
      () => {
        const deleted = row.classList.toggle("deleted");
        if (deleted) discard(kept);
        else restore(kept);
        remove.textContent = deleted ? "Restore" : "Delete";
      },
      about,
    );
    const row = html(
      "li",
      {},
      html(
        "p",
        { id: kept.key },
        html("b", {}, title),
        ` ${kept.summary}. `,
        html("small", {}, when),
      ),
      html(
        "div",
        { class: "actions" },
        button(kept.finished ? "Review" : "Open", () => this.visit(kept.game, kept), about),
        button("Download", () => download(`${kept.game}.txt`, kept.record), about),
        remove,
      ),
    );
    return row;
  }

  private damagedData(): HTMLElement[] {
    const keys = keysUnder(DAMAGED);
    if (keys.length === 0) return [];
    const text = keys.map((key) => `# ${key}\n${read(key)}\n`).join("\n");
    return [
      html("h2", {}, "Set aside"),
      html(
        "p",
        {},
        "This saved data could not be read. Any moves in it are plain text, which you can import.",
      ),
      button("Download it", () => download("crisscross-set-aside.txt", text)),
    ];
  }
}
