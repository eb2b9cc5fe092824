// What the person has made of one puzzle, with its history.

/** @import {Grid, Puzzle, View} from "./types.js" */
/** @import {Presentation} from "./puzzles.js" */

/**
 * @typedef {object} Content
 * @property {Grid[]} grids
 * @property {Uint8Array} entries for the first grid, while playing
 * @property {string | null} typed the text that the person gave, until a later edit
 * @property {string} complaint about that text
 */

const EMPTY = ".".charCodeAt(0);
const WALL = "X".charCodeAt(0);
const MOST_UNDO_CELLS = 100_000_000;
const MOST_SIDE = 4096;

/**
 * @param {number} rows
 * @param {number} columns
 * @returns {Grid}
 */
export function blankGrid(rows, columns) {
  return { rows, columns, cells: new Uint8Array(rows * columns).fill(EMPTY) };
}

export class Sheet {
  /** @type {Content} */
  content = { grids: [], entries: new Uint8Array(), typed: null, complaint: "" };
  /** @type {Content[]} */
  history = [];
  caseNumber = 1;
  answer = "";
  playing = false;
  wantsHint = false;
  brush = 0;
  #erasing = false;

  /**
   * @param {number} index
   * @param {Puzzle} puzzle
   * @param {Presentation} presentation
   */
  constructor(index, puzzle, presentation) {
    this.index = index;
    this.puzzle = puzzle;
    this.presentation = presentation;
    this.recipe = { ...presentation.opening };
  }

  get caseCount() {
    return this.content.grids.length / this.puzzle.gridsPerCase;
  }

  /** @returns {View} */
  get view() {
    const { grids, entries } = this.content;
    const { index: puzzle, caseNumber, playing, wantsHint } = this;
    const answer = playing || !this.answer.trim() ? "" : this.answer;
    return { puzzle, grids, caseNumber, answer, entries: playing ? entries : null, wantsHint };
  }

  remember() {
    if (this.content.grids.length === 0) return;
    this.history.push(structuredClone(this.content));
    let cells = 0;
    const oldest = this.history.findLastIndex(({ grids }) => {
      cells += grids.reduce((sum, grid) => sum + grid.cells.length, 0);
      return cells > MOST_UNDO_CELLS;
    });
    this.history.splice(0, oldest + 1);
  }

  undo() {
    this.content = this.history.pop() ?? this.content;
    this.caseNumber = Math.min(this.caseNumber, this.caseCount);
    this.wantsHint = false;
  }

  /**
   * @param {Grid[]} grids
   * @param {string | null} typed
   */
  replace(grids, typed = null) {
    if (grids.some(({ rows, columns }) => rows > MOST_SIDE || columns > MOST_SIDE))
      throw new Error(
        `This page shows sides up to ${MOST_SIDE}. The gridproof command takes larger ones.`,
      );
    const { cells: entries } = blankGrid(grids[0].rows, grids[0].columns);
    this.content = { grids, entries, typed, complaint: "" };
    this.caseNumber = 1;
    this.wantsHint = false;
  }

  /** The cells of each grid in this case that can be painted. */
  get #layers() {
    if (this.playing) return [this.content.entries];
    const first = (Math.max(this.caseNumber, 1) - 1) * this.puzzle.gridsPerCase;
    return this.content.grids
      .slice(first, first + this.puzzle.gridsPerCase)
      .map((grid) => grid.cells);
  }

  /**
   * A stroke that starts on the brush's own symbol takes that symbol away.
   * @param {number} cell
   * @param {boolean} erasing
   */
  startStroke(cell, erasing) {
    const { symbol, grids } = this.presentation.brushes[this.brush];
    this.remember();
    this.#erasing = erasing || this.#layers[grids[0]][cell] === symbol.charCodeAt(0);
  }

  /** @param {number} cell */
  paint(cell) {
    const { symbol, grids } = this.presentation.brushes[this.brush];
    const layers = this.#layers;
    // A wall stands in all of a case's grids or in none.
    for (const layer of layers) if (layer[cell] === WALL) layer[cell] = EMPTY;
    for (const grid of grids) layers[grid][cell] = this.#erasing ? EMPTY : symbol.charCodeAt(0);
    this.wantsHint = false;
    if (!this.playing) Object.assign(this.content, { typed: null, complaint: "" });
  }
}
