// What web/bundle supplies.

declare module "*.txt" {
  const source: string;
  export default source;
}

/** The engine's file name, which holds a hash of its content. */
declare const ENGINE_FILE: string;

/** A hash of the whole site. */
declare const RELEASE: string;

/** The names of the page's scripts, each with a hash of its content, parted by spaces. */
declare const SCRIPTS: string;
