// The dialog of settings, and the parts of the page that follow them.

import { byId, openDialog } from "../dom";
import { changeSettings, onSettingsChange, settings } from "../store/settings";

const SWITCHES = ["keyboard", "confirm", "warnings", "sounds", "words"] as const;

function apply(): void {
  const current = settings();
  for (const name of SWITCHES) byId<HTMLInputElement>(`setting-${name}`).checked = current[name];
  byId<HTMLSelectElement>("setting-theme").value = current.theme;
  byId("entry").hidden = !current.keyboard;
  document.documentElement.dataset.theme = current.theme;
}

export function openSettings(): void {
  openDialog(byId("settings"));
}

export function setUpSettings(): void {
  for (const name of SWITCHES) {
    const box = byId<HTMLInputElement>(`setting-${name}`);
    box.addEventListener("change", () => changeSettings({ [name]: box.checked }));
  }
  const theme = byId<HTMLSelectElement>("setting-theme");
  theme.addEventListener("change", () => changeSettings({ theme: theme.value }));
  onSettingsChange(apply);
  apply();
}
