/** One of the site's files, if this is the self-contained page, which alone holds them. */
export function inlined(file: string): ArrayBuffer | undefined {
  const text = document.getElementById(file)?.textContent;
  return text ? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer : undefined;
}
