// Choices that belong to this device.

import { onOutsideChange, readObject, writeObject } from "./storage";

export interface Settings {
  keyboard: boolean;
  confirm: boolean;
  words: boolean;
  warnings: boolean;
  sounds: boolean;
  theme: string;
  /** For friends to see. */
  name: string;
}

export const SETTINGS = "settings";
/** Every release has stored these. */
const ALWAYS_STORED = { keyboard: true, confirm: false, words: false, theme: "system" };
const DEFAULTS: Settings = { ...ALWAYS_STORED, warnings: true, sounds: false, name: "" };

const listeners: (() => void)[] = [];

/** Read afresh each time, so that a change in another tab is never overwritten. */
export function settings(): Settings {
  return { ...DEFAULTS, ...readObject(SETTINGS, ALWAYS_STORED) };
}

export function changeSettings(change: Partial<Settings>): void {
  writeObject(SETTINGS, { ...settings(), ...change });
  for (const listener of listeners) listener();
}

export function onSettingsChange(listener: () => void): void {
  listeners.push(listener);
  onOutsideChange((key) => (key ?? SETTINGS) === SETTINGS && listener());
}
