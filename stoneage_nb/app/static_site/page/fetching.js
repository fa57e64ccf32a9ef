// The worker's downloads: all at once, with progress, whatever types the host gives its files.

export class NotDownloaded extends Error {}

/**
 * @param {string} url
 * @param {(bytes: number) => void} arrived
 * @returns {Promise<Response>}
 */
export async function download(url, arrived = () => {}) {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok || !response.body) throw new NotDownloaded(url);
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counting = {
    transform(chunk, onwards) {
      arrived(chunk.length);
      onwards.enqueue(chunk);
    },
  };
  const type = url.endsWith(".wasm") ? "application/wasm" : "text/javascript";
  return new Response(response.body.pipeThrough(new TransformStream(counting)), { headers: { "Content-Type": type } });
}

/**
 * Many hosts send an .mjs file as plain bytes, which a browser refuses to import.
 * @param {Promise<Response>} response
 */
export async function imported(response) {
  return import(URL.createObjectURL(await (await response).blob()));
}

/**
 * The files in what `archives.packages` writes.
 * @param {Promise<Response>} response
 * @returns {Promise<[string, Uint8Array][]>}
 */
export async function unpacked(response) {
  const stream = (await response).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}
