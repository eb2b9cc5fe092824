// The C library, called through web/bridge.c. It runs in the worker.

/** @import {Grid, Puzzle, Scene, View} from "./types.js" */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Library {
  /** @param {string} base64 the WebAssembly module */
  constructor(base64) {
    const module = new WebAssembly.Module(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)));
    // libc asks for a few system calls. The library uses only those that find no environment.
    const calls = WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]);
    const { exports } = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: Object.fromEntries(calls),
    });
    this.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.c = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
    this.c._initialize();
  }

  /**
   * Calls a function of the bridge, with each array copied in, and returns its reply.
   * @param {string} name
   * @param {(number | Uint8Array)[]} values
   */
  #call(name, ...values) {
    const addresses = values.map((value) =>
      typeof value === "number" ? 0 : this.c.allocate(value.length),
    );
    try {
      const numbers = values.map((value, i) => {
        if (typeof value === "number") return value;
        if (!addresses[i]) throw new Error("out of memory");
        new Uint8Array(this.memory.buffer).set(value, addresses[i]);
        return addresses[i];
      });
      const succeeded = this.c[name](...numbers);
      const reply = decoder.decode(this.#bytesAt(this.c.reply_bytes(), this.c.reply_size()));
      if (!succeeded) throw new Error(reply);
      return reply;
    } finally {
      addresses.forEach((address) => this.c.release(address));
    }
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  #bytesAt(address, size) {
    return new Uint8Array(this.memory.buffer, address >>> 0, size);
  }

  /** @returns {Puzzle[]} */
  catalogue() {
    return JSON.parse(this.#call("catalogue"));
  }

  /**
   * @param {{puzzle: number, bytes: Uint8Array}} request
   * @returns {Grid[]}
   */
  parse({ puzzle, bytes }) {
    /** @type {{rows: number, columns: number, cells: string}[]} */
    const grids = JSON.parse(this.#call("parse", puzzle, bytes, bytes.length));
    return grids.map((grid) => ({ ...grid, cells: encoder.encode(grid.cells) }));
  }

  /** @param {{puzzle: number, family: number, rows: number, columns: number, seed: number}} request */
  generate({ puzzle, family, rows, columns, seed }) {
    const bytes = encoder.encode(this.#call("generate", puzzle, family, rows, columns, seed));
    return this.parse({ puzzle, bytes });
  }

  /** @param {{puzzle: number, grids: Grid[]}} view */
  input({ puzzle, grids }) {
    const sizes = Uint32Array.from(grids.flatMap(({ rows, columns }) => [rows, columns]));
    const cells = new Uint8Array(grids.reduce((sum, grid) => sum + grid.cells.length, 0));
    grids.reduce((at, grid) => (cells.set(grid.cells, at), at + grid.cells.length), 0);
    return this.#call("set_grids", puzzle, new Uint8Array(sizes.buffer), grids.length, cells);
  }

  /** @param {View} view */
  answer(view) {
    this.input(view);
    return this.#call("solve");
  }

  /**
   * The input comes too, unless it is longer than a text box can hold without slowing the page.
   * @param {View} view
   * @returns {{input: string | null, scene: Scene}}
   */
  describe(view) {
    const input = this.input(view);
    const answer = encoder.encode(view.answer);
    const reply = this.#call(
      "describe",
      view.caseNumber,
      answer.length ? answer : 0,
      answer.length,
      view.entries ?? 0,
      Number(view.wantsHint),
    );
    const scene = JSON.parse(reply);
    scene.cells = this.#bytesAt(scene.cells, scene.rows * scene.columns).slice();
    return { input: input.length <= 150_000 ? input : null, scene };
  }

  /**
   * Empty if the scene is too large for SVG.
   * @param {View & {step: number}} view
   */
  svg(view) {
    this.describe(view);
    return this.#call("picture", view.step);
  }
}
