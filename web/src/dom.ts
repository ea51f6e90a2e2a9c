// Small helpers for building the page. Text always goes in as text, never as markup.

export type Attributes = Record<string, string | number>;
/** `false` and `undefined` are left out. */
type Child = Node | string | false | undefined;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Kind;
}

function fill<Kind extends Element>(node: Kind, attributes: Attributes, children: Child[]): Kind {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) if (child) node.append(child);
  return node;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label: string, onclick: () => void, more: Attributes = {}): HTMLElement {
  return Object.assign(html("button", { type: "button", ...more }, label), { onclick });
}

/** A row of buttons or the like. */
export function actions(...controls: Child[]): HTMLElement {
  return html("div", { class: "actions" }, ...controls);
}

export function details(summary: string, content: Node): HTMLDetailsElement {
  return html("details", {}, html("summary", {}, summary), content);
}

/** Leaves equal text alone, since a screen reader may announce any change. */
export function setText(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(node: Element, name: string, value: string): void {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** Leaves equal children alone, so that they are neither painted nor animated again. */
export function replaceIfChanged(parent: Element, children: readonly Node[]): void {
  const old = parent.childNodes;
  if (
    old.length !== children.length ||
    children.some((child, i) => !child.isEqualNode(old.item(i)))
  )
    parent.replaceChildren(...children);
}

/** Puts a message in a status region as a new node, so that a repeat is spoken again. */
export function announce(region: HTMLElement, message: string): void {
  const repeat = region.textContent === message;
  region.replaceChildren(html("p", {}, repeat ? `${message}\u00a0` : message));
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Where the site is, and so its server, if it has one. */
export function siteRoot(): URL {
  return new URL("./", location.href);
}

/** Adds the date and the time to the name, so that one download does not pass for another. */
export function download(name: string, content: string | Blob, ending = "txt"): void {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString();
  const stamp = `${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(":", "")}`;
  const type = content instanceof Blob ? content.type : "text/plain;charset=utf-8";
  const address = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href: address, download: `${name}-${stamp}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}
