// The worker's downloads: all at once, with progress, whatever types the host gives its files.

export class NotDownloaded extends Error {}

/** @type {Promise<void>[]} The copies on their way into a cache. */
export const keeping = [];

/**
 * @param {string} url
 * @param {(bytes: number) => void} arrived
 * @param {string} [cache] The service worker's, which then need not download the file again.
 * @returns {Promise<Response>}
 */
export async function download(url, arrived = () => {}, cache = undefined) {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok || !response.body) throw new NotDownloaded(url);
  if (cache) keeping.push(keep(cache, url, response.clone()).catch(() => {}));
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
 * @param {string} name
 * @param {string} url
 * @param {Response} response
 */
async function keep(name, url, response) {
  const cache = await caches.open(name);
  if (await cache.match(url)) await response.body?.cancel();
  else await cache.put(url, response);
}

/**
 * Many hosts send an .mjs file as plain bytes, which a browser refuses to import.
 * @param {Promise<Response>} response
 */
export async function imported(response) {
  return import(URL.createObjectURL(await (await response).blob()));
}

/** @param {Promise<Response>} response */
export async function gunzipped(response) {
  return new Response((await response).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * The files in what `archives.packages` writes.
 * @param {Promise<Response>} response
 * @returns {Promise<[string, Uint8Array][]>}
 */
export async function unpacked(response) {
  const bytes = new Uint8Array(await gunzipped(response));
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return [name, bytes.subarray(end - size, end)];
  });
}
