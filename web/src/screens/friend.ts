// "Play a friend": choosing the game and inviting them, and accepting an invitation.

import { picture } from "../board/picture";
import { announce, byId, html, setText } from "../dom";
import { messageOf } from "../engine/engine";
import { focusAgain, linger } from "../focus";
import { type Answer, ask, isGood, newKey } from "../live/api";
import { seatWarning } from "../live/notices";
import * as library from "../store/library";
import { changeSettings, settings } from "../store/settings";
import { visit } from "../visit";
import { linesFor, showMenus } from "./choices";
import type { GameControls } from "./game";
import { openLinkDialog } from "./link-dialog";
import { openDialog } from "./modal";

const AFTER_LOAD_MS = 1500;

const BY_LINKS = "you will play by links: after each move, you send your friend a new one.";

function aboutServer(server: Answer): string {
  if (isGood(server) && server.body.live)
    return "You get a link to send. Moves appear on both screens, and the game waits for days if it must.";
  return server.status === 503 && server.body.error
    ? `${server.body.error} So ${BY_LINKS}`
    : `There is no server for live play here, so ${BY_LINKS}`;
}

/** The field starts with the name last used, and the returned function remembers the new one. */
export function nameField(id: string): () => string {
  const field = byId<HTMLInputElement>(id);
  field.value = settings().name;
  return () => {
    const name = field.value.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ").trim();
    if (name !== settings().name) changeSettings({ name });
    return name;
  };
}

function showGames(current: string, command: string): void {
  const select = byId<HTMLSelectElement>("friend-game");
  const { games } = library.call("catalogue");
  select.replaceChildren(...games.map(({ id, title }) => new Option(title, id)));
  select.value = current;
  select.onchange = () => visit(select.value, { line: command });
}

export function openFriend(controls: GameControls, command: string): void {
  const dialog = byId<HTMLDialogElement>("friend");
  const menus = showMenus("friend-menus", library.call("friendChoices").choices);
  const name = nameField("friend-name");
  const server = ask("");
  /** A request that is sent again with the same key makes one game. */
  const keys = new Map<string, string>();
  showGames(controls.game, command);
  setText(byId("friend-about"), "");
  setText(byId("friend-warning"), seatWarning());
  byId("invite-by-links").hidden = true;
  void server.then((answer) => setText(byId("friend-about"), aboutServer(answer)));
  byId("friend-name").onchange = name;
  const cancel = (): void => {
    dialog.close();
    if (command === "@friend home") location.hash = "";
  };
  byId("cancel-friend").onclick = dialog.oncancel = cancel;

  const inviteLive = async (lines: string): Promise<void> => {
    const body = { ...library.call("plan", { lines }).request, name: name() || undefined };
    const key = keys.get(JSON.stringify(body)) ?? newKey();
    keys.set(JSON.stringify(body), key);
    const answer = await ask("/games", body, key);
    byId("invite-by-links").hidden = isGood(answer);
    if (!isGood(answer))
      throw new Error(answer.body.error ?? "The server did not answer. Try again.");
    if (!dialog.open) return;
    controls.reopen(library.call("addLive", { ...answer.body, key, seat: true }).id);
  };
  byId("friend-form").onsubmit = async (event) => {
    event.preventDefault();
    const lines = linesFor(menus);
    const answer = await server;
    try {
      name();
      if (isGood(answer) && answer.body.live && event.submitter?.id !== "invite-by-links")
        await inviteLive(lines);
      else controls.inviteByLink(lines);
    } catch (error) {
      announce(byId("friend-status"), messageOf(error));
      return;
    }
    if (!dialog.open) return;
    dialog.close();
    void openLinkDialog("invite", () => controls.run("@share"));
  };
  openDialog("friend");
  byId("friend-game").focus();
}

export function openAccept(controls: GameControls): void {
  const name = nameField("accept-name");
  const welcome = library.call("welcome");
  byId("accept-about").replaceChildren(
    html("p", {}, welcome.invitation),
    picture(welcome.picture),
    html("b", {}, welcome.goal),
    html("p", {}, welcome.pointing, html("span", { class: "aside" }, ` ${welcome.typing}`)),
  );
  setText(byId("accept-warning"), seatWarning());
  byId("accept-form").onsubmit = (event) => {
    event.preventDefault();
    name();
    dialog.close();
    controls.accept();
  };
  const dialog = openDialog("accept");
  byId("confirm-accept").focus();
  // This dialog opens as the page loads, and then Orca misses the focus coming to it and leaving it.
  setTimeout(() => focusAgain(byId("confirm-accept")), AFTER_LOAD_MS);
  dialog.onclose = () => linger(() => focusAgain(byId("move")));
}
