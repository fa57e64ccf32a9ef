// In the web app the browser keeps the progress. Python reads and writes its text.
const STORED_AS = "stoneage-tutorial-progress";

export function keepProgress({ frame: { record }, local, send, waiting }) {
  if (!record || waiting()) return;
  try {
    const stored = localStorage.getItem(STORED_AS) ?? "";
    const heard = record.received !== null && [record.received, local.written].includes(stored);
    if (!heard && local.asked !== stored) send("restore", { text: (local.asked = stored) });
    if (!heard || stored === record.text) return;
    if (record.damaged && stored === record.received) localStorage.setItem(`${STORED_AS}-damaged`, stored);
    localStorage.setItem(STORED_AS, (local.written = record.text));
  } catch {
    // Storage is switched off, so the progress lasts as long as this page.
  }
}
