/**
 * A text that this browser keeps.
 * @param {string} name
 * @param {string} [value] To store first.
 */
export function remembered(name, value) {
  for (const shelf of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      if (value !== undefined) window[shelf].setItem(`stoneage-${name}`, value);
      const stored = window[shelf].getItem(`stoneage-${name}`);
      if (stored !== null) return stored;
    } catch {
      // Storage is switched off, so the next shelf is tried.
    }
  }
  return value ?? "";
}
