// The shapes of what passes between the page and the library. Scenes are as in src/scene/scene.h.

/** @typedef {{rows: number, columns: number, cells: Uint8Array}} Grid */
/** @typedef {{name: string, gridsPerCase: number, families: {name: string, summary: string}[]}} Puzzle */
/** @typedef {{colour: number, width: number, points: number[]}} Figure */
/** @typedef {{label: string, colour: number, figures: Figure[]}} Look */

/**
 * @typedef {object} Scene
 * @property {string} verdict
 * @property {string} caption
 * @property {number} caseNumber
 * @property {number} rows
 * @property {number} columns
 * @property {Uint8Array} cells a look for each, after `step` steps
 * @property {number} units along a cell's side, in its figures
 * @property {number} gridColour
 * @property {Look[]} looks
 * @property {number} looksUsed a bit for each
 * @property {[cell: number, look: number][]} marks shown at `markedStep` only
 * @property {[cell: number, before: number, after: number][]} changes
 * @property {number} step
 * @property {number} steps
 * @property {number} markedStep
 * @property {number} lowerBound
 */

/**
 * @typedef {object} View
 * @property {number} puzzle its place in the catalogue
 * @property {Grid[]} grids
 * @property {number} caseNumber 0 for the one with the answer's first fault
 * @property {string} answer another program's, or empty
 * @property {Uint8Array | null} entries a person's, while playing
 * @property {boolean} wantsHint
 */

export {};
