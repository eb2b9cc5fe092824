// How each puzzle is presented. Its rules are all in the library.

/**
 * @typedef {object} Presentation
 * @property {string} rule
 * @property {{label: string, symbol: string, grids: number[]}[]} brushes
 * @property {{family: string, rows: number, columns: number, seed: number}} opening
 * @property {boolean} playable
 */

/** @type {Record<string, Presentation>} */
export const presentations = {
  tiles: {
    rule: "Cover every blue cell with 2×2 tiles that neither overlap nor touch a white cell.",
    brushes: [
      { label: "Blue", symbol: "#", grids: [0] },
      { label: "Erase", symbol: ".", grids: [0] },
    ],
    opening: { family: "tileable", rows: 10, columns: 14, seed: 3 },
    playable: false,
  },
  mosaic: {
    rule: "Fill the grid with S and G so that every cell has exactly two neighbours of its own colour.",
    brushes: [
      { label: "S", symbol: "S", grids: [0] },
      { label: "G", symbol: "G", grids: [0] },
      { label: "Erase", symbol: ".", grids: [0] },
    ],
    opening: { family: "fewest", rows: 14, columns: 14, seed: 7 },
    playable: true,
  },
  amoeba: {
    rule: "Move the body onto the target one cell at a time, without ever splitting it.",
    brushes: [
      { label: "Body", symbol: "*", grids: [0] },
      { label: "Target", symbol: "*", grids: [1] },
      { label: "Wall", symbol: "X", grids: [0, 1] },
      { label: "Erase", symbol: ".", grids: [0, 1] },
    ],
    opening: { family: "obstacles", rows: 12, columns: 18, seed: 4 },
    playable: false,
  },
};
