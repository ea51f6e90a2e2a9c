// What every dialog does: opening, closing, and copying or sending a field's text.

import { catchBack } from "../back";
import { announce, byId } from "../dom";

type Field = HTMLInputElement | HTMLTextAreaElement;

const NOT_COPIED = "The browser would not copy it. It is selected for you to copy.";

/** Returns whether it worked. If not, the text is left selected. */
async function copy(field: Field): Promise<boolean> {
  const pressed = document.activeElement as HTMLElement;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain HTTP has only the older way.
    field.focus();
    field.select();
    if (!document.execCommand("copy")) return false;
    pressed.focus();
  }
  return true;
}

/** `data-copy` and `data-send` name the field that a button acts on. `data-close` closes. */
async function click(dialog: HTMLDialogElement, { target, x, y }: MouseEvent): Promise<void> {
  const { dataset } = target as HTMLElement;
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const outside = target === dialog && (x < left || x > right || y < top || y > bottom);
  if (outside || "close" in dataset) {
    dialog.close();
  } else if (dataset.copy) {
    const copied = await copy(byId(dataset.copy));
    announce(dialog.querySelector("[role=status]") as HTMLElement, copied ? "Copied." : NOT_COPIED);
  } else if (dataset.send) {
    const { type, value } = byId<Field>(dataset.send);
    // It fails when the person cancels.
    navigator.share(type === "textarea" ? { text: value } : { url: value }).catch(() => {});
  }
}

export function openDialog(id: string): HTMLDialogElement {
  const dialog = byId<HTMLDialogElement>(id);
  // When a modal dialog closes, Chromium offers all live text as new. So the old is retired first.
  for (const said of document.querySelectorAll("[role=log] > *, [role=alert] > *"))
    said.setAttribute("aria-live", "off");
  for (const sender of dialog.querySelectorAll<HTMLElement>("[data-send]"))
    sender.hidden = !navigator.share;
  dialog.querySelector("[role=status]")?.replaceChildren();
  dialog.onclick = (event) => void click(dialog, event);
  if (!dialog.open) dialog.showModal();
  catchBack();
  return dialog;
}
