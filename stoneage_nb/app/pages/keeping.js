// Outside a class, this browser keeps the work. Python names what is open, and reads and writes its text.
const storedAs = (/** @type {string} */ name) => `stoneage-work-${name}`;

/**
 * @param {object} s
 * @param {{kept?: {name: string, text: string | null, rejected: boolean}}} s.frame
 * @param {{fetched?: string | null, written?: Record<string, string>, setAside?: string[], unkept?: boolean}} s.local
 * @param {(request: string, args: object) => void} s.send
 * @param {() => boolean} s.waiting
 */
export function keepWork({ frame: { kept }, local, send, waiting }) {
  if (!kept) return;
  const { name, text, rejected } = kept;
  if (text === null) {
    if (local.fetched === name || waiting()) return;
    local.fetched = name;
    send("restore", { name, text: read(name) });
    return;
  }
  local.fetched = null;
  // Only a change is written, so that a page that is merely open does not undo another's work.
  local.written ??= {};
  if (local.written[name] === text) return;
  local.written[name] = text;
  try {
    if (rejected && !local.setAside?.includes(name)) {
      local.setAside = [name, ...(local.setAside ?? [])];
      localStorage.setItem(storedAs(`${name}-unreadable`), read(name));
    }
    if (text) localStorage.setItem(storedAs(name), text);
    else localStorage.removeItem(storedAs(name));
    local.unkept = false;
  } catch {
    local.unkept = true;
  }
}

/** @param {string} name */
function read(name) {
  try {
    return localStorage.getItem(storedAs(name)) ?? "";
  } catch {
    return "";
  }
}
