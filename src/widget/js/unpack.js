/**
 * Compiles the wasm that the bundle carries.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compilePacked() {
  const text = atob(PACKED_WASM);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}
