// A link holds a puzzle after its `#`: the name, and the input deflated and in URL-safe base64.

const MOST_BYTES = 64 << 20;

/**
 * @param {string} puzzle
 * @param {string} input
 */
export async function makeLink(puzzle, input) {
  const packed = new Blob([input]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split("#")[0]}#puzzle=${puzzle}&input=${safe}`;
}

/** @param {string} safe */
async function unpack(safe) {
  const bytes = Uint8Array.from(atob(safe.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  let size = 0;
  const bounded = new TransformStream({
    transform: (chunk, out) =>
      (size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk),
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream.pipeThrough(bounded)).arrayBuffer());
}

/** The puzzle that the page's address names, if any, and a way to get its input. */
export function readLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const packed = fields.get("input");
  const damaged = () =>
    Promise.reject(new Error("The puzzle in this link is damaged or cut short."));
  return {
    puzzle: fields.get("puzzle"),
    input: async () => (packed ? unpack(packed).catch(damaged) : null),
  };
}
