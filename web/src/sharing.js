// The ways to take a puzzle away: the clipboard, a picture, a link.
import { ask } from "./ask.js";
import { button, notify, reporting } from "./dom.js";
import { makeLink } from "./link.js";
import { miniature } from "./sprites.js";

/** @import {Board} from "./board.js" */
/** @import {Sheet} from "./sheet.js" */

/**
 * @param {string} name
 * @param {Blob} blob
 */
function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} what
 * @param {string} text
 */
async function copy(what, text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(`Copied the ${what}.`);
  } catch {
    download(`${what}.txt`, new Blob([text]));
    notify(`The clipboard is closed to this page, so the ${what} was saved as a file.`);
  }
}

/**
 * @param {Sheet} sheet
 * @param {Board} board
 */
async function savePicture(sheet, { scene }) {
  if (!scene) return;
  const { name } = sheet.puzzle;
  const svg = await ask("svg", { ...sheet.view, step: scene.step });
  if (svg) download(`${name}.svg`, new Blob([svg], { type: "image/svg+xml" }));
  else
    miniature(scene).toBlob((png) =>
      png ? download(`${name}.png`, png) : notify("The picture is too large."),
    );
}

/**
 * @param {() => Sheet} current
 * @param {Board} board
 */
export function offerSharing(current, board) {
  const input = () => ask("input", current().view);
  button("copy-input").onclick = reporting(async () => copy("input", await input()));
  button("copy-answer").onclick = reporting(async () =>
    copy("answer", await ask("answer", current().view)),
  );
  button("save-picture").onclick = reporting(() => savePicture(current(), board));
  button("share").onclick = reporting(async () => {
    const link = await makeLink(current().puzzle.name, await input());
    history.replaceState(null, "", link);
    await copy("link", link);
  });
}
