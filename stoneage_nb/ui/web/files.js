import { h } from "./dom.js";
import { _ } from "./messages.js";

// Jupyter and Panel both close a websocket whose message is much larger.
const MAX_UPLOAD = 7_000_000;

export function download({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
  const url = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

// A button that sends the chosen file to `on_<request>(name: str, data: bytes)`.
export function uploadButton(s, label, accept, request) {
  const onchange = ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    if (file.size > MAX_UPLOAD) {
      const text = _("{file} is over the upload limit of 7 MB; is it the right file?", { file: file.name });
      s.local.notice = { text, tone: "refusal", serial: s.serial };
      s.redraw();
    } else {
      const reader = new FileReader();
      reader.onload = () => s.send(request, { name: file.name, data: reader.result.split(",")[1] ?? "" });
      reader.readAsDataURL(file);
    }
    target.value = "";
  };
  return h("label.button", label, h("input.unseen", { type: "file", accept, onchange }));
}
