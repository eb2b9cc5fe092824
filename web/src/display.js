// Keeps the page in step with a sheet.
import { ask } from "./ask.js";
import { button, element, field, notify, part, press } from "./dom.js";
import { legend } from "./sprites.js";

/** @import {Board} from "./board.js" */
/** @import {Player} from "./player.js" */
/** @import {Sheet} from "./sheet.js" */

/** @type {Record<string, string[]>} */
const TONES = {
  good: ["Tiled", "UNIQUE", "YES", "Accepted", "Solved"],
  bad: ["Impossible", "NONE", "NO", "Wrong answer", "Wrong format", "Broken"],
};

export class Display {
  /** @type {Sheet | null} */
  #wanted = null;
  #asking = false;

  /**
   * @param {Board} board
   * @param {Player} player
   */
  constructor(board, player) {
    this.board = board;
    this.player = player;
  }

  /**
   * Edits that come while the worker is busy are drawn together, so it never falls behind.
   * @param {Sheet} sheet
   */
  async update(sheet) {
    this.#wanted = sheet;
    showControls(sheet);
    if (this.#asking) return;
    this.#asking = true;
    part("result").setAttribute("aria-busy", "true");
    for (let next; (next = this.#wanted);) {
      this.#wanted = null;
      await this.#describe(next).catch((error) => notify(error.message));
    }
    part("result").setAttribute("aria-busy", "false");
    this.#asking = false;
  }

  /** @param {Sheet} sheet */
  async #describe(sheet) {
    const { scene, input } = await ask("describe", sheet.view);
    if (this.#wanted && this.#wanted !== sheet) return;
    if (!this.#wanted) sheet.caseNumber ||= scene.caseNumber;
    this.board.show(scene);
    this.player.goTo(scene.step);
    part("verdict").textContent = scene.verdict;
    part("result").dataset.tone =
      Object.keys(TONES).find((tone) => TONES[tone].includes(scene.verdict)) ?? "";
    const reason = scene.caption.replace(`${scene.verdict}: `, "");
    part("reason").textContent = reason.charAt(0).toUpperCase() + reason.slice(1);
    part("legend").replaceChildren(...legend(scene));

    const box = element("input", HTMLTextAreaElement);
    const text = sheet.content.typed ?? input ?? "";
    if (box.value !== text) box.value = text;
    box.placeholder =
      input === null ? "This input is too large to show.\nCopy input has all of it." : "";
    showControls(sheet);
  }
}

/** @param {Sheet} sheet */
function showControls(sheet) {
  press(part("brushes"), sheet.brush);
  button("undo").disabled = sheet.history.length === 0;
  button("by-hand").hidden = !sheet.presentation.playable;
  button("by-hand").setAttribute("aria-pressed", String(sheet.playing));
  button("hint").hidden = !sheet.playing;
  part("cases").hidden = sheet.caseCount < 2;
  field("case").max = String(sheet.caseCount);
  if (document.activeElement !== field("case")) field("case").valueAsNumber = sheet.caseNumber || 1;
  part("complaint").textContent = sheet.content.complaint;
  part("input").setAttribute("aria-invalid", String(sheet.content.complaint !== ""));
}
