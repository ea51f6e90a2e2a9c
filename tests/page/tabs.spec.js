// Seeded random detours in two tabs, with reloads, against a plain model of two-person games.
// tests/c/identity_test.c is the longer run, with every command and the computer.

import { expect, secondTab, test } from "../support/page.js";

const SQUARES = ["a1", "a2", "a3", "b1", "b2", "b3", "c1", "c2", "c3"];
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const SIDES = ["X", "O"];

function winnerOf({ moves, first, resigned }) {
  if (resigned !== undefined) return 1 - resigned;
  const owner = (square) => {
    const ply = moves.indexOf(SQUARES[square]);
    return ply < 0 ? -1 : (first + ply) % 2;
  };
  const side = [0, 1].find((s) => LINES.some((line) => [...line].every((at) => owner(at) === s)));
  return side ?? (moves.length === 9 ? 2 : undefined);
}

function summaryOf(game) {
  const winner = winnerOf(game);
  const { length } = game.moves;
  const result = ["X won", "O won", "Drawn"][winner] ?? "Unfinished";
  const turn = winner === undefined ? ` ${SIDES[(game.first + length) % 2]}'s turn.` : "";
  return `${result}, two people, ${length} move${length === 1 ? "" : "s"}.${turn}`;
}

function scoreOf(games) {
  const counted = games.filter((game) => game.counts);
  if (counted.every((game) => winnerOf(game) === undefined)) return [];
  const outcomes = counted.some((game) => winnerOf(game) === 2) ? [0, 1, 2] : [0, 1];
  return [0, 1].flatMap((first) =>
    outcomes.map((winner) =>
      String(counted.filter((game) => game.first === first && winnerOf(game) === winner).length),
    ),
  );
}

for (const seed of [1, 2, 3])
  test(`two tabs agree with the model, seed ${seed}`, async ({ player, context }) => {
    let state = seed * 7919;
    const roll = (sides) => {
      state = (state * 48271) % 2147483647;
      return state % sides;
    };
    await player.open("#tic-tac-toe");
    await player.type("level human");
    const games = [{ first: 0, moves: [], counts: true }];
    const tabs = [player, await secondTab(context, "#tic-tac-toe")].map((each) => ({
      player: each,
      game: games[0],
    }));
    const list = await secondTab(context, "#crossways");
    await list.yourGames();

    const begin = (tab, game) => {
      games.push(game);
      Object.assign(tab, { game, cursor: undefined });
    };
    const shown = ({ game, cursor }) => game.moves.slice(0, cursor);
    const isOver = (tab) => tab.cursor === undefined && winnerOf(tab.game) !== undefined;
    const act = (tab) => {
      if (tab.cursor !== undefined) begin(tab, { first: tab.game.first, moves: shown(tab) });
      return Object.assign(tab.game, { kept: true });
    };
    const move = (tab) => {
      if (isOver(tab)) return undefined;
      const open = SQUARES.filter((square) => !shown(tab).includes(square));
      const { moves } = act(tab);
      moves.push(open[roll(open.length)]);
      return moves.at(-1);
    };
    const steps = [
      ...Array(7).fill(move),
      (tab) => {
        if (isOver(tab)) return undefined;
        const game = act(tab);
        game.resigned = (game.first + game.moves.length) % 2;
        return "resign";
      },
      ({ game, cursor }) => {
        if (cursor !== undefined) return undefined;
        if (game.resigned === undefined) game.moves.pop();
        game.resigned = undefined;
        return "undo";
      },
      (tab) => {
        begin(tab, { first: 1 - tab.game.first, moves: [], counts: true });
        return "new";
      },
      (tab) => {
        if (tab.game.moves.length === 0) return "hint";
        tab.cursor = roll(tab.game.moves.length);
        return `goto ${tab.cursor}`;
      },
      () => ["hint", "proof", "values"][roll(3)],
      () => "reload",
      (tab) => {
        tab.cursor = undefined;
        return "setup; back";
      },
    ];

    for (let step = 0; step < 45; step++) {
      const tab = tabs[roll(2)];
      const lines = steps[roll(steps.length)](tab);
      if (lines === "reload") await tab.player.reload();
      else for (const line of lines?.split("; ") ?? []) await tab.player.enter(line);
      const where = `step ${step}: ${lines}`;
      for (const each of tabs) {
        if (each.cursor >= each.game.moves.length) each.cursor = undefined;
        const { page } = each.player;
        await expect(page.locator(".shown .taken"), where).toHaveCount(shown(each).length);
        await expect(page.getByRole("cell"), where).toHaveText(scoreOf(games));
      }
      const rows = games.filter((game) => game.kept).map(summaryOf);
      const listed = async () =>
        (await list.page.locator(".saved-games span").allTextContents()).sort();
      await expect.poll(listed, where).toEqual(rows.sort());
    }

    for (const { player: each, game } of tabs) {
      const moves = (await each.shared()).record.split("\n\n")[1] ?? "";
      expect(moves.split(/\s/).filter(Boolean)).toEqual(game.moves);
    }
  });
