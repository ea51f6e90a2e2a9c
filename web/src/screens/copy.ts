// Copies a field's text, and says whether that worked.

import { announce } from "../dom";

export async function copy(
  field: HTMLInputElement | HTMLTextAreaElement,
  status: HTMLElement,
): Promise<void> {
  const pressed = document.activeElement as HTMLElement;
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has only the older way.
    field.focus();
    field.select();
    copied = document.execCommand("copy");
    if (copied) pressed.focus();
  }
  announce(
    status,
    copied ? "Copied." : "The browser would not copy it. It is selected for you to copy.",
  );
}
