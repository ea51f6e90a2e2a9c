// The ways into a room: "#room" to join by a code, "#room/CODE" from its QR code, and "#room/new".

import { announce, byId, html } from "../dom";
import { messageOf } from "../engine/engine";
import { ask, isGood, newKey } from "../live/api";
import { seatWarning } from "../live/notices";
import { withdrawAnswers } from "../notices";
import { linesFor, showMenus } from "../screens/choices";
import { nameField } from "../screens/friend";
import * as library from "../store/library";
import { currentRoom } from "./client";
import { keepMembership, type Membership, membershipOf, memberships, spaced } from "./membership";
import { showRoom } from "./screen";

type Enter = (screen: string, title: string) => void;

const NO_SERVER =
  "Rooms need a Crisscross server, and none answers here. Check the address and your connection.";

/** A request that is sent again with the same key happens once. */
const keys = new Map<string, string>();

function tidyCode(typed: string): string {
  return typed.replace(/[^0-9a-z]/gi, "").toUpperCase();
}

/** Gives the code, or throws a sentence if it is refused. */
async function gainEntry(path: string, body: object, held?: string): Promise<string> {
  const request = path + JSON.stringify(body);
  const key = held ?? keys.get(request) ?? newKey();
  keys.set(request, key);
  const answer = await ask(path, body, key);
  if (!isGood(answer)) throw new Error(answer.body.error ?? NO_SERVER);
  keys.delete(request);
  keepMembership({ ...(answer.body as unknown as Membership), key });
  return String(answer.body.code);
}

function onSubmit(form: string, enter: Enter, entry: () => Promise<string>): void {
  const status = byId(form).querySelector("[role=status]") as HTMLElement;
  status.replaceChildren(seatWarning());
  byId(form).onsubmit = (event) => {
    event.preventDefault();
    entry().then(
      (code) => showRooms(`/${code}`, enter),
      (error: unknown) => announce(status, messageOf(error)),
    );
  };
}

function showJoining(code: string, enter: Enter): void {
  const field = byId<HTMLInputElement>("join-code");
  const name = nameField("join-name");
  field.value = code && spaced(code);
  onSubmit("join-form", enter, async () => {
    const typed = tidyCode(field.value);
    const held = membershipOf(typed);
    return held?.host
      ? typed
      : gainEntry(`/rooms/${typed || "-"}/join`, { name: name() }, held?.key);
  });
  const links = memberships().map(({ code, host }) =>
    html(
      "a",
      { href: `#room/${code}`, class: "button" },
      `${host ? "Your room" : "Room"} ${spaced(code)}`,
    ),
  );
  byId("held-rooms").replaceChildren(...links);
  byId(code ? "join-name" : "join-code").focus();
}

function showOpening(enter: Enter): void {
  const select = byId<HTMLSelectElement>("open-game");
  const offerChoices = (): void => {
    const game = select.value;
    const menus = showMenus("open-menus", library.call("roomChoices", { game }).choices);
    onSubmit("open-form", enter, async () =>
      gainEntry("/rooms", library.call("planRoom", { game, lines: linesFor(menus) }).request),
    );
  };
  if (select.length === 0)
    select.append(...library.call("catalogue").games.map(({ id, title }) => new Option(title, id)));
  select.onchange = offerChoices;
  offerChoices();
}

/** `rest` is what follows "#room". */
export function showRooms(rest: string, enter: Enter): void {
  const [, given = ""] = rest.split("/");
  const code = tidyCode(given);
  const room = given ? membershipOf(code) : currentRoom();
  if (given === "new") {
    enter("open-room", "Open a room");
    showOpening(enter);
  } else if (room?.host || room?.you) {
    withdrawAnswers();
    history.replaceState(history.state, "", `#room/${room.code}`);
    enter("room", `Room ${spaced(room.code)}`);
    showRoom(room);
  } else {
    enter("join-room", "Join a room");
    showJoining(code, enter);
  }
}
