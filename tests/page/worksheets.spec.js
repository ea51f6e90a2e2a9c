// A worksheet that is opened by its address.

import { expect, test } from "../support/page.js";

const PUZZLES = "#teach/puzzles?game=tic-tac-toe&grade=medium&seed=42&pages=2";
const BLANKS = "#teach/blanks?game=crossways&board=size+11&each=2&pages=3";

test("Make another starts from the same choices", async ({ player, page }) => {
  for (const [address, name] of [
    [PUZZLES, "Make a worksheet"],
    [BLANKS, "Make blank boards"],
  ]) {
    await page.goto(address);
    await page.getByRole("link", { name: "Make another" }).click();
    await player.button(name).click();
    await expect(page).toHaveURL(new RegExp(`${address.replace(/[?+]/g, "\\$&")}$`));
  }
});

test("printed sideways, each page is one sheet", async ({ page }) => {
  for (const [address, sheets] of [
    [PUZZLES, 3],
    [BLANKS, 3],
  ]) {
    await page.goto(address);
    await expect(page.locator(".page")).toHaveCount(sheets);
    for (const format of ["A4", "Letter"]) {
      const pdf = String(await page.pdf({ format, landscape: true }));
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(sheets);
    }
  }
});
