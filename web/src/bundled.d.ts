// What web/bundle supplies.

declare module "*.txt" {
  const source: string;
  export default source;
}

/** The engine's file name, with a hash of its content. */
declare const ENGINE_FILE: string;

/** Each game's data, by the name that the game gives it. The file's name has a hash too. */
declare const DATA_FILES: Record<string, { file: string; integrity: string }>;

/** Whether this is the script of embed.html, which has no stored games and no live play. */
declare const EMBEDDED: boolean;

/** A hash of the whole site. */
declare const RELEASE: string;

/** The names of the page's scripts, each with a hash of its content, parted by spaces. */
declare const SCRIPTS: string;

/** What is used of Debian's node-qrcode-generator. Version 0 is the smallest that fits. */
declare module "qrcode-generator" {
  export default function qrcode(
    version: 0,
    correction: "M",
  ): {
    addData(text: string): void;
    make(): void;
    getModuleCount(): number;
    isDark(row: number, column: number): boolean;
  };
}
