// Drives the built page in Chromium, and holds its answers against the command's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const address = new URL("../../build/playground.html", import.meta.url).href;
const command = fileURLToPath(new URL("../../build/gridproof", import.meta.url));
const gridproof = (words, input) =>
  execFileSync(command, words.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 26 });

let browser;
before(async () => {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});
after(() => browser.close());

/** A test on a fresh page, which must neither fail nor use the network. */
function scenario(name, hash, steps, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const page = await context.newPage();
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(request.url()),
    );
    await page.goto(`${address}#${hash}`);
    await page.waitForSelector("#result[aria-busy=false]");
    await steps(page);
    assert.deepEqual(troubles, []);
    await context.close();
  });
}

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();
const shows = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();
const inputIs = (page, text) =>
  page.waitForFunction((wanted) => document.getElementById("input").value === wanted, text);

async function copied(page, name) {
  await page.evaluate(() => (document.getElementById("notice").textContent = ""));
  await click(page, name);
  await shows(page, "notice", "Copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

async function generate(page, { family, rows, columns, seed }) {
  for (const [id, value] of Object.entries({ rows, columns, seed }))
    await page.fill(`#${id}`, String(value));
  await page.selectOption("#family", family);
  await click(page, "Generate");
}

/** The point of a cell on a small board, whose cells have their largest size. */
async function pointOf(page, [rows, columns], row, column) {
  const box = await page.locator("#board").boundingBox();
  return [
    box.x + box.width / 2 + (column - 0.5 - columns / 2) * 56,
    box.y + box.height / 2 + (row - 0.5 - rows / 2) * 56,
  ];
}

/** The colour just inside the top-left corner of the cell that lies down and right of the middle. */
async function colourPastCentre(page) {
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  return page.locator("#board").evaluate((canvas) => {
    const { data } = canvas
      .getContext("2d")
      .getImageData(canvas.width / 2 + 5, canvas.height / 2 + 5, 1, 1);
    return [...data].slice(0, 3);
  });
}

for (const puzzle of ["tiles", "mosaic", "amoeba"]) {
  scenario(
    `${puzzle}: every family gives the command's input and answer`,
    `puzzle=${puzzle}`,
    async (page) => {
      for (const family of gridproof(`gen ${puzzle} --list`).match(/^\S+/gm)) {
        const input = gridproof(`gen ${puzzle} --family ${family} --size 40x50 --seed 12`);
        await generate(page, { family, rows: 40, columns: 50, seed: 12 });
        await inputIs(page, input);
        assert.equal(await copied(page, "Copy answer"), gridproof(`solve ${puzzle}`, input));
      }
    },
  );

  scenario(`${puzzle}: a link and a picture hold the puzzle`, `puzzle=${puzzle}`, async (page) => {
    await click(page, "New seed");
    await page.waitForSelector("#undo:enabled");
    const input = await copied(page, "Copy input");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      click(page, "Save picture"),
    ]);
    const drawn = `${await download.path()}.svg`;
    execFileSync(command, ["draw", puzzle, "-o", drawn], { input });
    assert.equal(fs.readFileSync(await download.path(), "utf8"), fs.readFileSync(drawn, "utf8"));

    const link = await copied(page, "Share link");
    await page.goto("about:blank");
    await page.goto(link);
    await inputIs(page, input);
  });
}

scenario(
  "tiles: painting with the mouse, undoing, and choosing a case",
  "puzzle=tiles",
  async (page) => {
    await page.fill("#input", "1\n2 4\n....\n....\n");
    await shows(page, "reason", "no blue cell");
    for (const row of [1, 2]) {
      await page.mouse.move(...(await pointOf(page, [2, 4], row, 1)));
      await page.mouse.down();
      await page.mouse.move(...(await pointOf(page, [2, 4], row, 4)));
      await page.mouse.up();
      await shows(page, "verdict", row === 1 ? "Impossible" : "Tiled");
    }
    await inputIs(page, "1\n2 4\n####\n####\n");
    assert.deepEqual(await colourPastCentre(page), [0xd5, 0x5e, 0x00]);
    await click(page, "Undo");
    await inputIs(page, "1\n2 4\n####\n....\n");

    await page.fill("#input", "2\n1 1\n.\n2 2\n##\n##\n");
    await page.fill("#case", "2");
    await shows(page, "reason", "Case 2 of 2");
    await page.fill("#case", "1");
    await page.fill("#output", "Case #1:\n.\nCase #2:\n/\\\n/\\\n");
    await shows(page, "reason", /Case 2 of 2.*cell \(2,1\)/);
    await shows(page, "legend", "first fault");
  },
);

scenario("mosaic: clues by keyboard, and a game with hints", "puzzle=mosaic", async (page) => {
  await page.fill("#input", "2\n..\n..\n");
  await shows(page, "verdict", "MULTIPLE");
  const type = async (...keys) => {
    for (const key of keys) await page.press("#board", key);
  };
  await type("Space", "ArrowRight", "2", "Space");
  await shows(page, "legend", "clues in conflict");
  await type("Delete");
  await shows(page, "verdict", "UNIQUE");

  await click(page, "Play by hand");
  await type("Space");
  await shows(page, "legend", "breaks the rule");
  await click(page, "Hint");
  await shows(page, "reason", "(1,2) is wrong");
  await type("1", "Space", "ArrowDown", "Space", "ArrowLeft", "Space");
  await shows(page, "verdict", "Solved");
  await inputIs(page, "2\nS.\n..\n");
});

scenario("amoeba: the player, and a wrong plan", "puzzle=amoeba", async (page) => {
  await page.fill("#input", "2 4\n**..\n....\n\n....\n..**\n");
  await shows(page, "count", "Move 0 of 3 · lower bound 3");
  const before = await colourPastCentre(page);
  await click(page, "Step forward");
  await shows(page, "count", "Move 1 of 3");
  await click(page, "Play");
  await shows(page, "count", "Move 3 of 3");
  assert.notDeepEqual(await colourPastCentre(page), before);
  await page.fill("#slider", "0");
  assert.deepEqual(await colourPastCentre(page), before);

  await page.fill("#output", "YES\n2\n1 1 1 3\n1 2 2 1\n");
  await shows(page, "reason", "Move 2 adds (2,1), which does not touch");
  await shows(page, "count", "Move 1 of 1");
});

scenario(
  "amoeba: painting by touch on a phone, through a board that is not yet legal",
  "puzzle=amoeba",
  async (page) => {
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.fill("#input", "1 4\n**..\n\n.**.\n");
    await shows(page, "count", "of 1");
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(...(await pointOf(page, [1, 4], 1, 3)));
    await shows(page, "reason", "target of 2 cells, expected 3");
    await click(page, "Target");
    await page.touchscreen.tap(...(await pointOf(page, [1, 4], 1, 4)));
    await inputIs(page, "1 4\n***.\n\n.***\n");
    await shows(page, "verdict", "YES");
  },
  { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true },
);

scenario("bad input stays as typed, and is only ever text", "puzzle=mosaic", async (page) => {
  const typed = "2\nS.\n<img src=x onerror=alert(1)>";
  await page.fill("#input", typed);
  await shows(page, "complaint", "input:3:1: found `<`");
  await click(page, "tiles");
  await click(page, "mosaic");
  await inputIs(page, typed);
  await click(page, "Generate");
  await inputIs(page, gridproof("gen mosaic --family fewest --size 14 --seed 7"));
  await click(page, "Undo");
  await inputIs(page, typed);
  await page.fill("#output", "<img/src=x>");
  await shows(page, "reason", "<img/src=x>");
  assert.equal(await page.locator("img").count(), 0);
});

scenario("a UTF-16 file of the contest's largest size", "puzzle=mosaic", async (page) => {
  const input = gridproof("gen mosaic --family fewest --size 2000 --seed 1");
  await page.setInputFiles("#file", {
    name: "large.in",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${input}`, "utf16le"),
  });
  await shows(page, "reason", "1000 classes");
  assert.ok((await copied(page, "Copy answer")) === gridproof("solve mosaic", input));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    click(page, "Save picture"),
  ]);
  assert.equal(fs.readFileSync(await download.path()).readUInt32BE(16), 2000);
});

scenario(
  "a link made by version 1.0.0 opens",
  "puzzle=mosaic&input=eJwz4grW49LT4wIABc4BLg",
  async (page) => {
    await inputIs(page, "2\nS.\n..\n");
  },
);

scenario("a damaged link says so", "puzzle=amoeba&input=AAAA", async (page) => {
  await shows(page, "notice", "damaged");
  await shows(page, "verdict", "YES");
});
