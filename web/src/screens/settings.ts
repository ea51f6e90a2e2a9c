// The dialog of settings.

import { byId, openDialog } from "../dom";
import { changeSettings, onSettingsChange, settings } from "../store/settings";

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
