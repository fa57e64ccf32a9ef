// The key that holds this browser's seats.
import { remembered } from "../../ui/web/remembered.js";

// A page on plain http has getRandomValues, but not the rest of crypto.
export function deviceKey() {
  const known = remembered("device");
  if (/^[0-9a-f]{32}$/.test(known)) return known;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return remembered("device", bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}
