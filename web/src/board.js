// A window onto a scene, which can be zoomed and moved. Only the cells in view are drawn.
import { penOf } from "./dom.js";
import { css, marksNow, miniature, sprite } from "./sprites.js";

/** @import {Scene} from "./types.js" */

// In CSS pixels along a cell's side.
const LARGEST_CELL = 56;
const SMALLEST_SPRITE = 6;
const SMALLEST_MARK = 14;
const FEW_MARKS = 2;

export class Board {
  /** @type {Scene | null} */
  scene = null;
  /** @type {{row: number, column: number} | null} */
  cursor = null;
  /** @type {HTMLCanvasElement | null} */
  #miniature = null;
  /** @type {HTMLCanvasElement[]} */
  #sprites = [];
  #zoom = 1;
  #centre = { x: 0, y: 0 }; // in cells
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    new ResizeObserver(() => this.redraw()).observe(canvas);
  }

  /** @param {Scene} scene */
  show(scene) {
    const resized = scene.rows !== this.scene?.rows || scene.columns !== this.scene?.columns;
    if (scene.looks !== this.scene?.looks) this.#sprites = [];
    this.scene = scene;
    this.#miniature = null;
    if (resized) {
      this.cursor = null;
      this.#zoom = 1;
    }
    this.redraw();
  }

  /**
   * In device pixels: a cell's side, and where the scene's corner is.
   * @param {Scene} scene
   */
  #layout({ rows, columns }) {
    const width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    const height = Math.round(this.canvas.clientHeight * devicePixelRatio);
    const largest = LARGEST_CELL * devicePixelRatio;
    const fitted = Math.min((width - 4) / columns, (height - 4) / rows, largest);
    this.#zoom = Math.max(1, Math.min(this.#zoom, largest / fitted));
    const exact = fitted * this.#zoom;
    const side = exact >= SMALLEST_SPRITE * devicePixelRatio ? Math.floor(exact) : exact;
    /** @type {(centre: number, cells: number, half: number) => number} */
    const clamp = (centre, cells, half) =>
      cells <= 2 * half ? cells / 2 : Math.max(half, Math.min(centre, cells - half));
    this.#centre.x = clamp(this.#centre.x, columns, width / 2 / side);
    this.#centre.y = clamp(this.#centre.y, rows, height / 2 / side);
    const left = Math.round(width / 2 - this.#centre.x * side);
    const top = Math.round(height / 2 - this.#centre.y * side);
    return { width, height, side, left, top };
  }

  /**
   * Where a point of the window is, in cells.
   * @param {{clientX: number, clientY: number}} point
   */
  locate({ clientX, clientY }) {
    if (!this.scene) return { x: -1, y: -1 };
    const { side, left, top } = this.#layout(this.scene);
    const box = this.canvas.getBoundingClientRect();
    const x = ((clientX - box.left) * devicePixelRatio - left) / side;
    return { x, y: ((clientY - box.top) * devicePixelRatio - top) / side };
  }

  /**
   * Zooms, and moves so that what was under `from` comes under `to`.
   * @param {number} factor
   * @param {{clientX: number, clientY: number}} [from]
   * @param {{clientX: number, clientY: number}} [to]
   */
  steer(factor, from, to = from) {
    const before = from && this.locate(from);
    this.#zoom *= factor;
    if (before && to) {
      const after = this.locate(to);
      this.#centre.x += before.x - after.x;
      this.#centre.y += before.y - after.y;
    }
    this.redraw();
  }

  /** @param {{row: number, column: number}} cursor */
  moveCursor(cursor) {
    this.cursor = cursor;
    this.#centre = { x: cursor.column + 0.5, y: cursor.row + 0.5 };
    this.redraw();
  }

  redraw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.scene && this.#draw(this.scene));
  }

  /** @param {Scene} scene */
  #draw(scene) {
    const { width, height, side, left, top } = this.#layout(scene);
    const { rows, columns, cells } = scene;
    Object.assign(this.canvas, { width, height });
    const pen = penOf(this.canvas);
    pen.fillStyle = css(scene.gridColour);
    pen.fillRect(left - 1, top - 1, columns * side + 2, rows * side + 2);

    const detailed = side >= SMALLEST_SPRITE * devicePixelRatio;
    const size = detailed ? side : Math.round(SMALLEST_MARK * devicePixelRatio);
    if (this.#sprites[0]?.width !== size)
      this.#sprites = scene.looks.map((look) => sprite(look, scene.units, size));
    /** @type {(cell: number, look: number) => void} */
    const stamp = (cell, look) => {
      const x = left + (cell % columns) * side + (side - size) / 2;
      pen.drawImage(
        this.#sprites[look],
        x,
        top + Math.floor(cell / columns) * side + (side - size) / 2,
      );
    };

    if (detailed) {
      const firstColumn = Math.max(0, Math.floor(-left / side));
      const endColumn = Math.min(columns, (width - left) / side);
      const endRow = Math.min(rows, (height - top) / side);
      for (let row = Math.max(0, Math.floor(-top / side)); row < endRow; row++)
        for (let cell = row * columns + firstColumn; cell < row * columns + endColumn; cell++)
          stamp(cell, cells[cell]);
    } else {
      pen.imageSmoothingEnabled = side < 1;
      pen.drawImage((this.#miniature ??= miniature(scene)), left, top, columns * side, rows * side);
    }

    // From far away a lone witness would be lost, so the rarer marks keep a size that can be seen.
    const counts = scene.looks.map(() => 0);
    for (const [, look] of marksNow(scene)) counts[look]++;
    const dot = Math.max(side, 1.5 * devicePixelRatio);
    for (const [cell, look] of marksNow(scene)) {
      pen.fillStyle = css(scene.looks[look].colour);
      if (detailed || counts[look] <= FEW_MARKS) stamp(cell, look);
      else
        pen.fillRect(
          left + (cell % columns) * side,
          top + Math.floor(cell / columns) * side,
          dot,
          dot,
        );
    }

    if (this.cursor) {
      pen.lineWidth = 3 * devicePixelRatio;
      pen.strokeStyle = "#a3308f";
      pen.setLineDash([side / 4]);
      pen.strokeRect(left + this.cursor.column * side, top + this.cursor.row * side, side, side);
    }
  }
}
