// Wires the page's controls to the sheets.
import { ask } from "./ask.js";
import { Board } from "./board.js";
import { Display } from "./display.js";
import { button, choice, element, field, part, press, reporting } from "./dom.js";
import { followKeys, followPointers } from "./gestures.js";
import { readLink } from "./link.js";
import { Player } from "./player.js";
import { presentations } from "./puzzles.js";
import { offerSharing } from "./sharing.js";
import { Sheet, blankGrid } from "./sheet.js";

const board = new Board(element("board", HTMLCanvasElement));
const display = new Display(board, new Player(board));
const inputBox = element("input", HTMLTextAreaElement);
const outputBox = element("output", HTMLTextAreaElement);
const familyList = element("family", HTMLSelectElement);
const RECIPE_FIELDS = /** @type {const} */ (["rows", "columns", "seed"]);

/** @type {Sheet[]} */
let sheets;
/** @type {Sheet} */
let sheet;

/** @param {(changed: Sheet) => unknown} change */
function edit(change) {
  change(sheet);
  display.update(sheet);
}

/** @param {Sheet} target */
async function generate(target) {
  const family = target.puzzle.families.findIndex(({ name }) => name === target.recipe.family);
  const grids = await ask("generate", { ...target.recipe, puzzle: target.index, family });
  target.remember();
  target.replace(grids);
}

/**
 * Bad text leaves the board as it was, and stays in the box with the reader's complaint.
 * @param {Uint8Array} bytes
 * @param {string | null} typed
 */
async function read(bytes, typed) {
  const target = sheet;
  if (typed === null || target.content.typed === null) target.remember();
  target.content.typed = typed;
  const isLatest = () => target.content.typed === typed;
  try {
    const grids = await ask("parse", { puzzle: target.index, bytes });
    if (isLatest()) target.replace(grids, typed);
  } catch (error) {
    if (!isLatest()) return;
    target.content.typed ??= new TextDecoder().decode(bytes.subarray(0, 150_000));
    target.content.complaint = /** @type {Error} */ (error).message;
  }
  display.update(sheet);
}

/** @param {number} index */
function chooseBrush(index) {
  if (index < sheet.presentation.brushes.length) sheet.brush = index;
  press(part("brushes"), sheet.brush);
}

function showRecipe() {
  familyList.value = sheet.recipe.family;
  part("family-summary").textContent = sheet.puzzle.families[familyList.selectedIndex].summary;
  for (const name of RECIPE_FIELDS) field(name).valueAsNumber = sheet.recipe[name];
}

/** Whether the form's numbers were fit to take. */
function takeRecipe() {
  if (!element("recipe", HTMLFormElement).reportValidity()) return false;
  sheet.recipe.family = familyList.value;
  for (const name of RECIPE_FIELDS) sheet.recipe[name] = field(name).valueAsNumber;
  showRecipe();
  return true;
}

/** @param {Sheet} chosen */
function open(chosen) {
  sheet = chosen;
  const { rule, brushes } = sheet.presentation;
  press(part("puzzles"), sheet.index);
  part("rule").textContent = rule;
  part("brushes").replaceChildren(
    ...brushes.map(({ label }, i) => choice(label, () => chooseBrush(i))),
  );
  familyList.replaceChildren(...sheet.puzzle.families.map(({ name }) => new Option(name)));
  outputBox.value = sheet.answer;
  showRecipe();
  display.update(sheet);
}

async function openLink() {
  const link = readLink();
  open(sheets.find(({ puzzle }) => puzzle.name === link.puzzle) ?? sheet ?? sheets[0]);
  const bytes = await link.input();
  if (bytes) await read(bytes, null);
}

function wireBoard() {
  /** @type {import("./gestures.js").Painter} */
  const painter = {
    start: (cell, erasing) => sheet.startStroke(cell, erasing),
    paint: (cell) => edit((s) => s.paint(cell)),
    cancel: () => edit((s) => s.undo()),
    chooseBrush,
  };
  followPointers(board, painter);
  followKeys(board, painter);
  button("undo").onclick = painter.cancel;
  document.onkeydown = (event) => {
    const typing =
      event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
    if (!typing && event.key === "z" && (event.ctrlKey || event.metaKey)) painter.cancel();
  };
  button("zoom-in").onclick = () => board.steer(2);
  button("zoom-out").onclick = () => board.steer(0.5);
  button("by-hand").onclick = () => edit((s) => (s.playing = !s.playing));
  button("hint").onclick = () => edit((s) => (s.wantsHint = true));
  field("case").oninput = () => {
    if (field("case").validity.valid) edit((s) => (s.caseNumber = field("case").valueAsNumber));
  };
}

function wirePanel() {
  const regenerate = reporting(async () => {
    if (takeRecipe()) await generate(sheet);
    display.update(sheet);
  });
  element("recipe", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    regenerate();
  };
  familyList.onchange = regenerate;
  button("another").onclick = () => {
    field("seed").valueAsNumber = Math.floor(Math.random() * 100_000);
    regenerate();
  };
  button("blank").onclick = () => {
    if (!takeRecipe()) return;
    const { rows, columns } = sheet.recipe;
    sheet.remember();
    edit((s) =>
      s.replace(Array.from({ length: s.puzzle.gridsPerCase }, () => blankGrid(rows, columns))),
    );
  };
  inputBox.oninput = () => read(new TextEncoder().encode(inputBox.value), inputBox.value);
  outputBox.oninput = () =>
    edit((s) => Object.assign(s, { answer: outputBox.value, caseNumber: 0, playing: false }));
  button("open").onclick = () => field("file").click();
  field("file").onchange = reporting(async () => {
    const bytes = await field("file").files?.[0]?.arrayBuffer();
    field("file").value = "";
    if (bytes) await read(new Uint8Array(bytes), null);
  });
}

async function start() {
  const puzzles = await ask("catalogue", undefined);
  sheets = puzzles.map((puzzle, i) => new Sheet(i, puzzle, presentations[puzzle.name]));
  await Promise.all(sheets.map(generate));
  part("puzzles").append(...sheets.map((each) => choice(each.puzzle.name, () => open(each))));
  wireBoard();
  wirePanel();
  offerSharing(() => sheet, board);
  window.onhashchange = reporting(openLink);
  await openLink();
}

reporting(start)();
