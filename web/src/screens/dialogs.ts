// Opens the dialog that a command such as "@menu" names. The settings are filled in here too.

import { project } from "../classroom/projector";
import { byId } from "../dom";
import * as library from "../store/library";
import { changeSettings, onSettingsChange, settings } from "../store/settings";
import { showActions } from "./buttons";
import { openChoices } from "./choices";
import { openAccept, openFriend } from "./friend";
import type { GameControls } from "./game";
import { closeIfSeated, openLinkDialog } from "./link-dialog";
import { openMenu } from "./menu";
import { openDialog } from "./modal";
import { openShare } from "./share";

const SWITCHES = ["keyboard", "confirm", "warnings", "sounds", "words"] as const;

function showSettings(): void {
  const current = settings();
  for (const name of SWITCHES) {
    const box = byId<HTMLInputElement>(`setting-${name}`);
    box.checked = current[name];
    box.onchange = () => changeSettings({ [name]: box.checked });
  }
  for (const radio of byId("setting-theme").querySelectorAll("input")) {
    radio.checked = radio.value === current.theme;
    radio.onchange = () => changeSettings({ theme: radio.value });
  }
}

export function setUpDialogs(): void {
  showSettings();
  onSettingsChange(showSettings);
  library.onChange(closeIfSeated);
}

export function openGameDialog(command: string, screen: GameControls): void {
  const [name, kind = ""] = command.split(" ");
  if (name === "@menu") openMenu(screen.frame, screen.run);
  if (name === "@choices") openChoices(screen.choose);
  if (name === "@share") void openShare(screen.offer, kind === "embed");
  if (name === "@projector") project();
  if (EMBEDDED) return;
  if (name === "@days") location.assign(`#${screen.game}/days`);
  if (name === "@friend") openFriend(screen, command);
  if (name === "@link") void openLinkDialog(kind, () => openShare(screen.offer));
  if (name === "@resign") openDialog("resign");
  if (name === "@room") location.assign("#room");
  if (name === "@greetings") {
    showActions(byId("greeting-buttons"), library.call("greetings").actions);
    openDialog("greetings");
  }
  if (name === "@accept") openAccept(screen);
}
