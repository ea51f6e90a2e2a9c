// The dialogs in which a room is run.

import { announce, button, byId, setText } from "../dom";
import type { Pairing, RoomPlayer, RoomView } from "../engine/room-view";
import { notifyAgain } from "../notices";
import { openDialog } from "../screens/modal";
import { act } from "./client";

/** It gives the cause of any refusal. */
type Request = () => Promise<string | undefined>;

export async function actOrSay(route: string, body: object): Promise<void> {
  const cause = await act(route, body);
  if (cause) notifyAgain(cause);
}

/** The dialog stays open to tell of a refusal. */
async function finish(id: string, request: Request): Promise<void> {
  const cause = await request();
  if (cause) announce(byId(id).querySelector("[role=status]") as HTMLElement, cause);
  else byId<HTMLDialogElement>(id).close();
}

/** Opens a dialog whose form makes the request. */
export function whenConfirmed(id: string, request: Request): void {
  (openDialog(id).querySelector("form") as HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    void finish(id, request);
  };
}

export function openPlayer({ number, name, extra }: RoomPlayer, timed: boolean): void {
  const [named, minutes] = [
    byId<HTMLInputElement>("player-name"),
    byId<HTMLInputElement>("player-extra"),
  ];
  named.value = name;
  minutes.valueAsNumber = Math.round(extra / 60);
  byId("player-time").hidden = !timed;
  setText(byId("player-title"), name);
  setText(byId("removing-title"), `Remove ${name}?`);
  byId("remove-player").onclick = () => {
    byId<HTMLDialogElement>("player").close();
    whenConfirmed("removing", () => act("remove", { number }));
  };
  whenConfirmed("player", () =>
    act("players", { number, name: named.value, extra: 60 * (minutes.valueAsNumber || 0) }),
  );
}

export function openEnding({ id, players }: Pairing): void {
  const award = (winner: number) => () =>
    void finish("ending", () => act("end", { game: id, winner }));
  byId("ending-winners").replaceChildren(
    ...players.map(({ name, number }) => button(`${name} wins`, award(number))),
  );
  openDialog("ending");
}

export function openComputers({ levels }: RoomView): void {
  const select = byId<HTMLSelectElement>("computer-level");
  select.replaceChildren(...levels.map(([id, title]) => new Option(title, id)));
  whenConfirmed("computers", () => act("computers", { level: select.value }));
}

export function openShows({ shows, pairings }: RoomView): void {
  const field = byId<HTMLInputElement>("shows-link");
  const offer = (label: string, link: string): HTMLElement =>
    button(label, () => void finish("shows", () => act("show", { link })));
  byId("shows-offers").replaceChildren(
    ...shows.map(({ label, link }) => offer(label, link)),
    offer("The standings", "room"),
  );
  byId("shows-games").replaceChildren(...pairings.map(({ title, link }) => offer(title, link)));
  byId("shows-round").hidden = pairings.length === 0;
  field.value = "";
  whenConfirmed("shows", () => act("show", { link: field.value.trim().replace(/^[^#]*#/, "") }));
}
