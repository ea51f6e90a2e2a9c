// Installs from a clone and from the package, and uses the result with the sources and build gone.

import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, test } from "@playwright/test";
import { root, serve, shell } from "../support/program.js";

test.setTimeout(900_000);

const NOBODY = 65534;
const asOrdinaryUser = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

let cwd;
test.beforeEach(() => {
  cwd = mkdtempSync(`${tmpdir()}/crisscross-`);
  chmodSync(cwd, 0o777);
});
test.afterEach(() => rmSync(cwd, { recursive: true }));

function run(script, options = {}) {
  const { status, stdout, stderr } = shell(script, {
    cwd,
    ...options,
    env: { ROOT: root, ...options.env },
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

async function useInstalled(prefix) {
  // An ordinary user may not be able to enter root's own folders on PATH.
  const user = {
    ...asOrdinaryUser,
    env: { P: prefix, HOME: cwd, PATH: "/usr/local/bin:/usr/bin:/bin" },
  };
  expect(run("echo c3-c4 | $P/bin/crisscross play crossways --plain", user)).toContain(
    "Blue blocks",
  );

  const server = await serve(`${prefix}/bin/crisscross`, { cwd, ...asOrdinaryUser });
  try {
    const engine = /engine-\w+\.wasm/.exec(await (await fetch(server.url)).text())[0];
    expect((await fetch(server.url + engine)).headers.get("content-type")).toBe("application/wasm");
    expect(await (await fetch(`${server.url}api`)).json()).toMatchObject({ live: true });
  } finally {
    server.stop();
  }

  const games = run(
    `export PKG_CONFIG_PATH=$(dirname $(find $P -name crisscross.pc))
     examples=$P/share/doc/crisscross/examples
     cc $examples/selfplay.c $(pkg-config --cflags --libs crisscross) -o shared
     LD_LIBRARY_PATH=$(pkg-config --variable=libdir crisscross) ./shared
     cc -static $examples/selfplay.c $(pkg-config --static --cflags --libs crisscross) -o static
     ./static
     cmake -S $examples -B example -DCMAKE_PREFIX_PATH=$P >&2
     cmake --build example >&2
     example/selfplay`,
    user,
  );
  expect(games.match(/^Result: (red|blue)$/gm)).toHaveLength(3);

  const manual = run(
    "MANWIDTH=200 LC_ALL=C man --warnings -l $P/share/man/man6/crisscross.6* 2>&1",
    user,
  );
  expect(manual).not.toContain("warning");
  const complete = (...words) =>
    run(
      `. $P/share/bash-completion/completions/crisscross
       COMP_WORDS=(crisscross ${words.join(" ")}) COMP_CWORD=${words.length}
       _crisscross $P/bin/crisscross; printf '%s\\n' "\${COMPREPLY[@]}"`,
      user,
    )
      .trim()
      .split("\n");
  expect(complete("play", "crossed")).toEqual(["crossed-corners"]);
  expect(complete("play", "--level", "step")).toHaveLength(15);
  expect(complete("serve", "--no")).toEqual(["--no-live"]);
  for (const command of complete("''"))
    for (const word of [command, ...complete(command, "--")]) expect(manual).toContain(word);
}

test("from a clone of a git URL, by cmake --install and by the .deb", async () => {
  // The files as they are now, committed or not, become a repository of their own.
  run(`mkdir origin
       tar -C "$ROOT" --exclude=./.git --exclude=./build --exclude=./node_modules -c . | tar -C origin -x --no-same-owner
       git -C origin init -q && git -C origin add -A
       git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test
       git clone -q "file://$PWD/origin" clone
       clone/scripts/build
       cmake --install clone/build --prefix "$PWD/prefix"
       (cd clone/build && cpack)
       mv clone/build/*.deb clone/build/crisscross-site.zip .
       rm -rf clone origin
       dpkg-deb -x *.deb unpacked`);
  expect(run("dpkg-deb -f *.deb Depends")).toMatch(/libedit2.*libevent-extra.*zlib1g/);
  expect(run("dpkg-deb -f *.deb Depends")).toMatch(
    /libjansson.*libqrencode.*libsodium.*libsqlite3/,
  );
  // The unit is there, and nothing enables or starts it. An upgrade restarts it if it runs.
  expect(run("find unpacked -path '*systemd*' ! -type d")).toBe(
    "unpacked/lib/systemd/system/crisscross.service\n",
  );
  run(`dpkg-deb -e *.deb control; mkdir mocks
       echo 'case $1 in is-active) exit $STOPPED ;; *) echo "$*" ;; esac' > mocks/systemctl
       cp mocks/systemctl mocks/deb-systemd-invoke; chmod +x mocks/*`);
  const upgrade = (STOPPED) =>
    run("PATH=$PWD/mocks control/postinst configure 1.0.0", { env: { STOPPED } });
  expect([upgrade("3"), upgrade("0")]).toEqual([
    "",
    "daemon-reload\ntry-restart crisscross.service\n",
  ]);
  run("lintian --fail-on error *.deb");
  expect(run("cmake -E tar tf crisscross-site.zip")).toContain("web/index.html");
  await useInstalled(`${cwd}/prefix`);
  run("rm -rf prefix example");
  await useInstalled(`${cwd}/unpacked/usr`);
});

test("the library and the program build without the wasm toolchain", () => {
  const output = run(`mkdir bin
    for tool in cc as ld ar ranlib objcopy make cmake sh uname; do ln -s "$(command -v $tool)" bin; done
    export PATH=$PWD/bin
    cmake -S "$ROOT" -B plain -DCMAKE_BUILD_TYPE=Debug -DCMAKE_IGNORE_PATH='/usr/bin;/bin;/usr/local/bin'
    cmake --build plain --parallel 2
    cmake --install plain --prefix "$PWD/prefix"
    echo b3 | prefix/bin/crisscross play crossed-corners --plain
    prefix/bin/crisscross serve --port 0 2>&1 || true`);
  expect(output).toContain("Building without the site");
  expect(output).toContain("You took B3.");
  expect(output).toContain(
    "The site is missing. Run scripts/build, and keep its web folder beside this program.",
  );
});
