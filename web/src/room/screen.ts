// A room: how to join it, its games and its standings. The host's is fit for a projector.

import { picture } from "../board/picture";
import {
  announce,
  button,
  byId,
  download,
  html,
  replaceIfChanged,
  setAttribute,
  setText,
} from "../dom";
import type { Pairing, RoomPlayer, RoomView } from "../engine/room-view";
import { fetchFile, UNREACHABLE } from "../live/api";
import { notifyAgain, withdrawAnswers } from "../notices";
import { codeFor, isLocal, siteAddress } from "../screens/qr-code";
import { visit } from "../visit";
import { act, enterRoom, leaveRoom } from "./client";
import {
  actOrSay,
  openComputers,
  openEnding,
  openPlayer,
  openShows,
  whenConfirmed,
} from "./hosting";
import { type Membership, spaced } from "./membership";

/** Several people often join or finish together, and a listener needs only the last of it. */
const SETTLE_MS = 1200;

let shownCode = "";
let speaking = 0;
let spoken = "";

/** Keeps the child for each key that is still there, so that the focus stays where it is. */
function showKeyed<Item>(
  parent: Element,
  items: readonly Item[],
  idOf: (item: Item) => string,
  make: (item: Item) => HTMLElement,
  update: (node: HTMLElement, item: Item) => void,
): void {
  const focused = document.activeElement;
  const nodes = items.map((item) => {
    const node =
      document.getElementById(idOf(item)) ?? Object.assign(make(item), { id: idOf(item) });
    update(node, item);
    return node;
  });
  if (
    nodes.length === parent.children.length &&
    nodes.every((node, i) => node === parent.children[i])
  )
    return;
  parent.replaceChildren(...nodes);
  if (focused instanceof HTMLElement && parent.contains(focused))
    focused.focus({ preventScroll: true });
}

function part(node: Element, selector: string): HTMLElement {
  return node.querySelector(selector) as HTMLElement;
}

function makeBoard({ link }: Pairing, host: boolean): HTMLElement {
  return html(
    "li",
    { class: "card" },
    html(
      "a",
      { href: `#${link}` },
      html("span", { class: "room-picture" }),
      html("span", { class: "room-pair" }),
    ),
    html("p", { class: "fine-print" }),
    host && button("End", () => {}),
  );
}

function updateBoard(node: HTMLElement, pairing: Pairing): void {
  const { title, result, players, yourSide } = pairing;
  const names = players.map(({ name, side }, index) =>
    html(
      "span",
      {},
      html("b", { dir: "auto" }, name),
      " ",
      html("small", { class: `side-${index}` }, side),
      " ",
    ),
  );
  const verb = html("i", { class: "aside" }, yourSide ? "Your game: " : "Watch: ");
  const which = pairing.part ? [html("small", {}, pairing.part)] : [];
  replaceIfChanged(part(node, ".room-pair"), [verb, ...names, ...which]);
  node.classList.toggle("over", Boolean(result));
  if (result) setText(part(node, "p"), result);
  const end = node.querySelector("button");
  if (!end) return;
  end.hidden = Boolean(result);
  end.onclick = () => openEnding(pairing);
  setAttribute(end, "aria-label", `End the game of ${title}`);
}

function showStandings(view: RoomView, host: boolean): void {
  const make = (): HTMLElement =>
    html(
      "tr",
      {},
      html("td"),
      html(
        "th",
        { scope: "row" },
        html(host ? "button" : "span", { dir: "auto" }),
        " ",
        html("small"),
      ),
      html("td"),
    );
  const update = (row: HTMLElement, player: RoomPlayer): void => {
    const name = part(row, "th > :first-child");
    setText(part(row, "td"), String(player.rank));
    setText(name, player.name);
    setText(part(row, "small"), player.note);
    setText(part(row, "td:last-child"), player.points);
    row.classList.toggle("own", player.note === "you");
    if (host) name.onclick = () => openPlayer(player, view.timed);
  };
  showKeyed(
    byId("room-standings"),
    view.standings,
    ({ number }) => `player-${number}`,
    make,
    update,
  );
}

function showControls(view: RoomView): void {
  const { next, locked, round } = view;
  const own = view.pairings.find(({ yourSide, result }) => yourSide && !result);
  const start = byId("start-round");
  start.hidden = !next;
  setText(start, next?.label ?? "");
  start.className = next?.ready ? "primary" : "idle";
  start.onclick = () => void actOrSay("rounds", { round: round + 1 });
  setText(byId("lock-room"), locked ? "Unlock the room" : "Lock the room");
  byId("lock-room").onclick = () => void actOrSay("lock", { locked: !locked });
  byId("show-everyone").onclick = () => openShows(view);
  byId("add-computer").onclick = () => openComputers(view);
  byId("to-own-game").hidden = !own;
  byId("to-own-game").onclick = () => location.assign(`#${own?.link}`);
  byId("room-puzzle").hidden = Boolean(own) || view.over;
  byId("room-puzzle").onclick = () => visit(view.game, { line: "puzzle" });
}

function show(view: RoomView, { host }: Membership): void {
  const boards = view.pairings.filter(({ latest }) => latest);
  setAttribute(byId("room"), "data-pieces", view.style);
  setAttribute(byId("room"), "data-stage", view.round ? "playing" : "joining");
  byId("room").classList.toggle("over", view.over);
  setText(byId("room-terms"), view.terms);
  // A refusal to start a round is soon out of date.
  if (host && byId("room-progress").textContent !== view.progress) withdrawAnswers();
  setText(byId("room-progress"), view.progress);
  setText(byId("room-prompt"), view.prompt);
  byId("room-games").hidden = boards.length === 0;
  byId("room-boards").style.setProperty(
    "--across",
    String(Math.ceil(Math.sqrt(2.2 * boards.length))),
  );
  showKeyed(
    byId("room-boards"),
    boards,
    ({ id }) => `board-${id}`,
    (each) => makeBoard(each, host),
    updateBoard,
  );
  showStandings(view, host);
  showControls(view);
  const news = `${view.progress} ${view.prompt}`;
  clearTimeout(speaking);
  speaking = window.setTimeout(() => {
    if (news !== spoken) announce(byId("room-news"), news);
    spoken = news;
  }, SETTLE_MS);
}

async function showAddress(code: string): Promise<void> {
  const site = await siteAddress();
  setText(byId("room-address"), `${site.host}${site.pathname}`.replace(/\/(index\.html)?$/, ""));
  byId("room-local").hidden = !isLocal(site);
  byId("room-qr").replaceChildren(codeFor(new URL(`#room/${code}`, site).href) ?? "");
}

async function save({ code, key }: Membership, name: string, ending: string): Promise<void> {
  const file = await fetchFile(`/rooms/${code}/${name}`, key);
  if (file) download(`room-${code}-${name}`, file, ending);
  else notifyAgain(UNREACHABLE);
}

export function showRoom(room: Membership): void {
  const { code, host } = room;
  if (code !== shownCode)
    for (const id of [
      "room-boards",
      "room-standings",
      "room-progress",
      "room-prompt",
      "room-terms",
    ])
      byId(id).replaceChildren();
  shownCode = code;
  spoken = "";
  byId("room-news").replaceChildren();
  byId("room").classList.toggle("hosted", host);
  for (const each of byId("room").querySelectorAll<HTMLElement>("[data-for]"))
    each.hidden = (each.dataset.for === "host") !== host;
  setText(byId("room-code"), spaced(code));
  setText(byId("room-code-spelt"), [...code].join(", "));
  if (host) void showAddress(code);
  byId("download-standings").onclick = () => void save(room, "standings", "csv");
  byId("download-games").onclick = () => void save(room, "games", "txt");
  byId("close-room").onclick = () => whenConfirmed("closing", () => act("close"));
  byId("leave-room").onclick = () =>
    whenConfirmed("leaving", async () => {
      const cause = await act("leave");
      if (!cause) leaveRoom("You have left the room.");
      return cause;
    });
  enterRoom(room, {
    room: (view) => show(view, room),
    board(id, board) {
      const node = document.getElementById(`board-${id}`);
      if (!node) return;
      part(node, ".room-picture").replaceChildren(picture(board.picture));
      node.classList.toggle("offline", board.offline);
      if (!node.classList.contains("over")) setText(part(node, "p"), board.turn);
    },
  });
}
