// Background programs for a test, with a home folder and a screen of their own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

export class Desktop {
  home = mkdtempSync(`${tmpdir()}/crisscross-`);
  env = {
    PATH: "/usr/bin:/bin",
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    GSETTINGS_BACKEND: "memory",
  };
  programs = [];

  static async open() {
    const desktop = new Desktop();
    const screen = await desktop.ask("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
    desktop.env.DISPLAY = `:${screen}`;
    const bus = await desktop.ask("dbus-daemon", ["--session", "--nofork", "--print-address"]);
    desktop.env.DBUS_SESSION_BUS_ADDRESS = bus;
    return desktop;
  }

  start(command, args, stdio = "ignore") {
    const program = spawn(command, args, { env: this.env, detached: true, stdio });
    this.programs.push(program);
    return program;
  }

  /** Starts a program and returns the first thing that it prints. */
  async ask(command, args) {
    const program = this.start(command, args, ["ignore", "pipe", "ignore"]);
    return String(await once(program.stdout, "data")).trim();
  }

  async close() {
    for (const program of this.programs.reverse()) {
      if (program.exitCode !== null || program.signalCode !== null) continue;
      // Xvfb must tidy its socket away; Orca would wait to say goodbye.
      process.kill(-program.pid, program.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
      await once(program, "exit");
    }
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }
}
