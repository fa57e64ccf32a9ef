// The games that this browser keeps: in IndexedDB, a record of bytes for each code.
const NAME = "stoneage-games";
const SHELF = "games";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Each method fails if the browser's storage is blocked or full. */
export class Games {
  /** @type {IDBDatabase | undefined} */
  #database;
  #tabs = new BroadcastChannel(NAME);

  /** @param {(code: string, record?: Uint8Array) => void} heard Called when another tab has changed a game. */
  constructor(heard) {
    this.#tabs.onmessage = ({ data: [code, record] }) => heard(code, record);
  }

  /** @param {IDBTransactionMode} mode */
  async #shelf(mode) {
    if (!this.#database) {
      const opening = indexedDB.open(NAME);
      opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
      this.#database = await answerTo(opening);
      this.#database.onclose = () => (this.#database = undefined);
    }
    return this.#database.transaction(SHELF, mode).objectStore(SHELF);
  }

  /** @returns {Promise<[string, Uint8Array][]>} */
  async all() {
    const shelf = await this.#shelf("readonly");
    const [codes, records] = await Promise.all([answerTo(shelf.getAllKeys()), answerTo(shelf.getAll())]);
    return codes.map((code, at) => [String(code), records[at] instanceof Uint8Array ? records[at] : new Uint8Array()]);
  }

  /**
   * @param {string} code
   * @param {Uint8Array} [record] Without one, the game is deleted.
   */
  async put(code, record) {
    const shelf = await this.#shelf("readwrite");
    if (record) shelf.put(record, code);
    else shelf.delete(code);
    await new Promise((resolve, reject) => {
      shelf.transaction.oncomplete = resolve;
      shelf.transaction.onabort = () => reject(shelf.transaction.error);
      shelf.transaction.commit();
    });
    this.#tabs.postMessage([code, record]);
  }
}
