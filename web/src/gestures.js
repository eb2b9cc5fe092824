// Mouse, touch and keys on the board: one pointer paints, and two fingers or Shift move the view.
import { part } from "./dom.js";

/** @import {Board} from "./board.js" */
/** @typedef {{clientX: number, clientY: number}} Point */

/**
 * @typedef {object} Painter
 * @property {(cell: number, erasing: boolean) => void} start
 * @property {(cell: number) => void} paint
 * @property {() => void} cancel takes back the stroke
 * @property {(index: number) => void} chooseBrush
 */

/** @type {(points: Point[]) => Point} */
const middle = ([a, b = a]) => ({
  clientX: (a.clientX + b.clientX) / 2,
  clientY: (a.clientY + b.clientY) / 2,
});

/** @type {(points: Point[]) => number} */
const spread = ([a, b]) => (b && Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)) || 1;

/**
 * @param {Board} board
 * @param {Painter} painter
 */
export function followPointers(board, painter) {
  const { canvas } = board;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {{x: number, y: number} | null} */
  let stroke = null;

  /** @type {(place: {x: number, y: number}) => number} */
  const cellAt = ({ x, y }) => {
    const { rows = 0, columns = 0 } = board.scene ?? {};
    return x >= 0 && x < columns && y >= 0 && y < rows
      ? Math.floor(y) * columns + Math.floor(x)
      : -1;
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    board.cursor = null;
    if (stroke) painter.cancel();
    const place = board.locate(event);
    const paints =
      pointers.size === 1 && !event.shiftKey && event.button !== 1 && cellAt(place) >= 0;
    stroke = paints ? place : null;
    if (!paints) return;
    painter.start(cellAt(place), event.button === 2);
    painter.paint(cellAt(place));
  };

  canvas.onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = [...pointers.values()];
    const after = [...pointers.set(event.pointerId, event).values()];
    if (!stroke) return board.steer(spread(after) / spread(before), middle(before), middle(after));
    // A quick hand skips cells, so the stroke is joined up.
    const [from, to] = [stroke, board.locate(event)];
    const count = Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y));
    for (let i = 1; i <= count; i++) {
      const cell = cellAt({
        x: from.x + ((to.x - from.x) * i) / count,
        y: from.y + ((to.y - from.y) * i) / count,
      });
      if (cell >= 0) painter.paint(cell);
    }
    stroke = to;
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    stroke = null;
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    board.steer(Math.exp(-event.deltaY / 200), event);
  };
}

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Board} board
 * @param {Painter} painter
 */
export function followKeys(board, painter) {
  board.canvas.onkeydown = (event) => {
    if (!board.scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const { rows, columns } = board.scene;
    let { row, column } = board.cursor ?? { row: 0, column: 0 };
    if (key in ARROWS) {
      row = Math.max(0, Math.min(row + ARROWS[key][0], rows - 1));
      column = Math.max(0, Math.min(column + ARROWS[key][1], columns - 1));
      part("position").textContent = `Row ${row + 1}, column ${column + 1}`;
    } else if ([" ", "Enter", "Delete", "Backspace"].includes(key)) {
      painter.start(row * columns + column, key === "Delete" || key === "Backspace");
      painter.paint(row * columns + column);
    } else if (/^[1-9]$/.test(key)) {
      painter.chooseBrush(Number(key) - 1);
    } else if (["+", "=", "-"].includes(key)) {
      board.steer(key === "-" ? 0.5 : 2);
    } else {
      return;
    }
    event.preventDefault();
    board.moveCursor({ row, column });
  };
}
