// Text as gzip in URL-safe Base64: how a report holds its records, and an address its board.

/** @param {string} text */
export async function pack(text) {
  const zipped = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(zipped), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * The gzip file, unless the text is not Base64.
 * @param {string} packed
 */
export function packedFile(packed) {
  try {
    const bytes = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return new Blob([new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index))]);
  } catch {
    return undefined;
  }
}

/** @param {string} packed */
export function unpack(packed) {
  return new Response(packedFile(packed)?.stream().pipeThrough(new DecompressionStream("gzip"))).text();
}
