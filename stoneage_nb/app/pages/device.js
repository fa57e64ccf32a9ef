// What this browser remembers: the key that holds its seats, and the last nickname.

export function remembered(name, value) {
  for (const shelf of ["localStorage", "sessionStorage"]) {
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

// A page on plain http has getRandomValues, but not the rest of crypto.
export function deviceKey() {
  const known = remembered("device");
  if (/^[0-9a-f]{32}$/.test(known)) return known;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return remembered("device", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}
