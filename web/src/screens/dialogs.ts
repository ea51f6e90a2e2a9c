// Opens the dialog that a command such as "@menu" names. The settings are filled in here too.

import { project } from "../classroom/projector";
import { byId, openDialog } from "../dom";
import type { Frame, Reply } from "../engine/view";
import type { Library } from "../store/library";
import { changeSettings, onSettingsChange, settings } from "../store/settings";
import { openChoices } from "./choices";
import { type GameControls, openAccept, openFriend } from "./friend";
import { openLinkDialog } from "./link-dialog";
import { openMenu } from "./menu";
import { openShare } from "./share";

export interface Screen extends GameControls {
  game: string;
  frame: Frame;
  choose(lines: string): void;
  /** Draws a change that has nothing to say. */
  show(result: Reply): void;
}

const SWITCHES = ["keyboard", "confirm", "warnings", "sounds", "words"] as const;

function showSettings(): void {
  const current = settings();
  for (const name of SWITCHES) {
    const box = byId<HTMLInputElement>(`setting-${name}`);
    box.checked = current[name];
    box.onchange = () => changeSettings({ [name]: box.checked });
  }
  const theme = byId<HTMLSelectElement>("setting-theme");
  theme.value = current.theme;
  theme.onchange = () => changeSettings({ theme: theme.value });
}

onSettingsChange(showSettings);

export function openSettings(): void {
  showSettings();
  openDialog(byId("settings"));
}

export function openGameDialog(command: string, library: Library, screen: Screen): void {
  const [name, kind = ""] = command.split(" ");
  // Saves the game, since a friend may reply to its link.
  const offer = (): string => {
    const offered = library.call("offer");
    screen.show(offered);
    return offered.reply.join("");
  };
  if (name === "@menu") openMenu(library, screen.frame, screen.run);
  if (name === "@choices") openChoices(library, screen.choose);
  if (name === "@share") void openShare(library, offer, kind === "embed");
  if (name === "@projector") project();
  if (EMBEDDED) return;
  if (name === "@friend") openFriend(library, screen.game, screen, kind === "home");
  if (name === "@link") void openLinkDialog(library, kind, () => openShare(library, offer));
  if (name === "@resign") openDialog(byId("resign"));
  if (name === "@accept") openAccept(library, screen);
}
