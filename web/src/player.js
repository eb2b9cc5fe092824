// Plays a scene's steps.
import { button, field, part } from "./dom.js";

/** @import {Board} from "./board.js" */

const WHOLE_MS = 15_000;
const SLOWEST_MS = 300;

export class Player {
  #frame = 0;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    button("play").onclick = () => (this.#frame ? this.pause() : this.#play());
    button("back").onclick = () => this.goTo((board.scene?.step ?? 0) - 1);
    button("forward").onclick = () => this.goTo((board.scene?.step ?? 0) + 1);
    field("slider").oninput = () => this.goTo(field("slider").valueAsNumber);
  }

  /** @param {number} step */
  goTo(step) {
    this.pause();
    this.#seek(step);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    button("play").textContent = "Play";
  }

  #play() {
    const { step = 0, steps = 0 } = this.board.scene ?? {};
    const first = step === steps ? 0 : step;
    const start = performance.now();
    const stepMs = Math.min(SLOWEST_MS, WHOLE_MS / steps);
    const advance = () => {
      const due = first + Math.floor((performance.now() - start) / stepMs);
      this.#seek(due);
      if (due >= steps) this.pause();
      else this.#frame = requestAnimationFrame(advance);
    };
    button("play").textContent = "Pause";
    advance();
  }

  /** @param {number} wanted */
  #seek(wanted) {
    const { scene } = this.board;
    if (!scene) return;
    const { cells, changes, steps, lowerBound } = scene;
    const step = Math.max(0, Math.min(wanted, steps));
    const perStep = changes.length / (steps || 1);
    let at = scene.step * perStep;
    for (; at < step * perStep; at++) cells[changes[at][0]] = changes[at][2];
    for (; at > step * perStep; at--) cells[changes[at - 1][0]] = changes[at - 1][1];
    scene.step = step;
    this.board.show(scene);

    part("player").hidden = steps === 0;
    Object.assign(field("slider"), { max: steps, value: step });
    part("count").textContent =
      `Move ${step} of ${steps}${lowerBound ? ` · lower bound ${lowerBound}` : ""}`;
  }
}
