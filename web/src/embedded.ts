// The links of embed.html.

/** The host's frame keeps its board, so the rest of the site opens in a tab of its own. */
export function leadOutOfFrame(): void {
  document.querySelector(".brand")?.setAttribute("aria-label", "Open in Crisscross, in a new tab");
  const redirect = ({ target }: Event): void => {
    const link = (target as Element).closest("a");
    if (!link || link.download) return;
    link.href = `./${link.matches(".brand") ? location.hash : link.hash}`;
    link.target = "_blank";
  };
  for (const use of ["click", "auxclick", "contextmenu"]) document.addEventListener(use, redirect);
}
