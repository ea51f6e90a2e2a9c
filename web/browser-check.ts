// Says so if the page cannot run here. It is compiled for browsers of any age, and so has no variables.

function explain(id: string): void {
  document.body.setAttribute("data-unfit", id);
  (document.getElementById(id) as HTMLElement).removeAttribute("hidden");
}

// Whatever has these has all else that the page uses.
if (
  typeof WebAssembly !== "object" ||
  typeof HTMLDialogElement !== "function" ||
  !("adoptedStyleSheets" in document) ||
  !CSS.supports("color", "color-mix(in srgb, #000, #fff)")
)
  explain("too-old");
else if (location.protocol === "file:" && !document.getElementById(ENGINE_FILE))
  explain("not-hosted");

export {};
