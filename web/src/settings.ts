// Choices that belong to this device, and their dialog.

import { byId, openDialog } from "./dom";
import { onOutsideChange, readObject, writeObject } from "./storage";

export interface Settings {
  keyboard: boolean;
  confirm: boolean;
  words: boolean;
  theme: string;
}

const KEY = "settings";
const DEFAULTS: Settings = { keyboard: true, confirm: false, words: false, theme: "system" };
const SWITCHES = ["keyboard", "confirm", "words"] as const;

const listeners: (() => void)[] = [];

/** Read afresh each time, so that a change in another tab is never overwritten. */
export function settings(): Settings {
  return readObject(KEY, DEFAULTS) ?? DEFAULTS;
}

export function changeSettings(change: Partial<Settings>): void {
  writeObject(KEY, { ...settings(), ...change });
  apply();
}

export function onSettingsChange(listener: () => void): void {
  listeners.push(listener);
}

function apply(): void {
  const current = settings();
  for (const name of SWITCHES) byId<HTMLInputElement>(`setting-${name}`).checked = current[name];
  byId<HTMLSelectElement>("setting-theme").value = current.theme;
  byId("entry").hidden = !current.keyboard;
  document.documentElement.dataset.theme = current.theme;
  for (const listener of listeners) listener();
}

export function setUpSettings(): void {
  for (const name of SWITCHES) {
    const box = byId<HTMLInputElement>(`setting-${name}`);
    box.addEventListener("change", () => changeSettings({ [name]: box.checked }));
  }
  const theme = byId<HTMLSelectElement>("setting-theme");
  theme.addEventListener("change", () => changeSettings({ theme: theme.value }));
  byId("open-settings").addEventListener("click", () => openDialog(byId("settings")));
  onOutsideChange((key) => {
    if (key === KEY) apply();
  });
  apply();
}
