// A pupil's own words are sent as they are typed, and held here until Python has shown them back.
// A teacher may turn the page under their hands, and a connection may be lost.

const BETWEEN_SENDINGS = 1000;

/** @typedef {{text: string, box: HTMLTextAreaElement, connection?: number, timer?: number}} Draft */

/**
 * The attributes of a form with a textarea.
 * @param {any} s
 * @param {string} handle
 */
export function ownWords(s, handle) {
  s.root.drafts ??= new Map();
  /** @type {Map<string, Draft>} */
  const drafts = s.root.drafts;
  const send = () => {
    const draft = drafts.get(handle);
    if (!draft) return;
    clearTimeout(draft.timer);
    Object.assign(draft, { timer: undefined, connection: s.connection() });
    s.send("submit", { handle, value: draft.text });
  };
  s.after(() => {
    const [draft, box] = [drafts.get(handle), s.root.querySelector(`[data-words="${handle}"] textarea`)];
    if (!draft || !box) return;
    if (box !== draft.box) {
      box.value = draft.text;
      Object.assign(draft, { box, connection: undefined });
    }
    if (draft.timer) return;
    if (box.defaultValue === draft.text.trim()) drafts.delete(handle);
    else if (!s.waiting() && draft.connection !== s.connection()) send();
  });
  /** @param {{target: HTMLTextAreaElement}} event */
  const oninput = ({ target: box }) => {
    const timer = drafts.get(handle)?.timer ?? window.setTimeout(send, BETWEEN_SENDINGS);
    drafts.set(handle, { text: box.value, box, timer });
  };
  return { "data-words": handle, oninput, onchange: send };
}
