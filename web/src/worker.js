import { Library } from "./library.js";

// The build puts the compiled library here.
const library = new Library(/** @type {any} */ (globalThis).LIBRARY);

self.onmessage = ({ data: { id, method, request } }) => {
  try {
    self.postMessage({ id, result: /** @type {any} */ (library)[method](request) });
  } catch (error) {
    self.postMessage({ id, failure: /** @type {Error} */ (error).message });
  }
};
