// "Play a friend": choosing the game and inviting them, and accepting an invitation.

import { announce, byId, html, openDialog, setText } from "../dom";
import { messageOf } from "../engine/engine";
import { focusAgain, linger } from "../focus";
import { type Answer, ask, isGood, newKey } from "../live/api";
import { seatWarning } from "../live/notices";
import type { Library } from "../store/library";
import { changeSettings, settings } from "../store/settings";
import { linesFor, menusOf } from "./choices";
import { closeOnceSeated, openLinkDialog } from "./link-dialog";

const AFTER_LOAD_MS = 1500;

/** What the dialogs can do to the game screen. */
export interface GameControls {
  run(line: string): void;
  inviteByLink(lines: string): void;
  reopen(id: string): void;
  switchGame(game: string): void;
}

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

function showGames(library: Library, current: string, controls: GameControls): void {
  const options = library.call("catalogue").games.map(({ id, title }) => {
    const option = html("option", { value: id }, title);
    option.selected = id === current;
    return option;
  });
  const select = byId<HTMLSelectElement>("friend-game");
  select.replaceChildren(...options);
  select.onchange = () => controls.switchGame(select.value);
}

export function openFriend(
  library: Library,
  game: string,
  controls: GameControls,
  fromHome: boolean,
): void {
  const dialog = byId<HTMLDialogElement>("friend");
  const menus = menusOf(library.call("friendChoices").choices, "friend");
  const name = nameField("friend-name");
  const status = byId("friend-status");
  const server = ask("");
  /** A request that is sent again with the same key makes one game. */
  const keys = new Map<string, string>();
  showGames(library, game, controls);
  status.replaceChildren();
  setText(byId("friend-about"), "");
  setText(byId("friend-warning"), seatWarning());
  byId("invite-by-links").hidden = true;
  void server.then((answer) => setText(byId("friend-about"), aboutServer(answer)));
  byId("friend-menus").replaceChildren(...menus.map(({ node }) => node));
  byId("friend-name").onchange = name;
  const cancel = (): void => {
    dialog.close();
    if (fromHome) location.hash = "";
  };
  byId("cancel-friend").onclick = dialog.oncancel = cancel;

  const inviteLive = async (lines: string): Promise<void> => {
    const { record, side } = library.call("plan", { lines });
    const body = { record, side, name: name() || undefined };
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
    const lines = linesFor(menus.flatMap((menu) => menu.chosen() ?? []));
    const answer = await server;
    try {
      name();
      if (isGood(answer) && answer.body.live && event.submitter?.id !== "invite-by-links")
        await inviteLive(lines);
      else controls.inviteByLink(lines);
    } catch (error) {
      announce(status, messageOf(error));
      return;
    }
    if (!dialog.open) return;
    dialog.close();
    void openLinkDialog(library, "invite", () => controls.run("@share"));
  };
  openDialog(dialog);
  byId("friend-game").focus();
}

export function openAccept(library: Library, controls: GameControls): void {
  const dialog = byId<HTMLDialogElement>("accept");
  const name = nameField("accept-name");
  setText(byId("accept-about"), library.call("invitation", { kind: "accept" }).note);
  setText(byId("accept-warning"), seatWarning());
  closeOnceSeated(library, dialog, true);
  byId("just-watch").onclick = () => dialog.close();
  byId("accept-form").onsubmit = (event) => {
    event.preventDefault();
    name();
    dialog.close();
    controls.run("accept");
  };
  openDialog(dialog);
  byId("confirm-accept").focus();
  // This dialog opens as the page loads, and then Orca misses the focus coming to it and leaving it.
  setTimeout(() => focusAgain(byId("confirm-accept")), AFTER_LOAD_MS);
  dialog.onclose = () => linger(() => focusAgain(byId("move")));
}
