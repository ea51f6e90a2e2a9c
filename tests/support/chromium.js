import { execFileSync } from "node:child_process";

export function onPath(command) {
  return execFileSync("sh", ["-c", `command -v ${command}`], { encoding: "utf8" }).trim();
}

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};

/** The same engine without the browser around it, which takes a third less processor time. */
export const headlessOptions = {
  ...chromiumOptions,
  args: [...chromiumOptions.args, "--disable-gpu"], // emulating one costs time
  executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell"),
};
