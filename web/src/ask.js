// The page's line to the worker.

/** @import {Library} from "./library.js" */
/** @typedef {Omit<Library, "memory" | "c">} Methods */

// The build puts the worker's script here.
const source = new Blob([/** @type {any} */ (globalThis).WORKER], { type: "text/javascript" });
const worker = new Worker(URL.createObjectURL(source));

/** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let nextId = 0;

worker.onmessage = (/** @type {MessageEvent} */ { data }) => {
  if ("failure" in data) waiting.get(data.id)?.reject(new Error(data.failure));
  else waiting.get(data.id)?.resolve(data.result);
  waiting.delete(data.id);
};

worker.onerror = () => {
  for (const { reject } of waiting.values())
    reject(new Error("This browser could not start the solver, which needs WebAssembly."));
};

/**
 * Calls a method of the library. A refusal rejects, with the library's message.
 * @template {keyof Methods} Name
 * @param {Name} method
 * @param {Parameters<Methods[Name]>[0]} request
 * @returns {Promise<ReturnType<Methods[Name]>>}
 */
export function ask(method, request) {
  return new Promise((resolve, reject) => {
    waiting.set(nextId, { resolve, reject });
    worker.postMessage({ id: nextId++, method, request });
  });
}
