// A photo is cropped and scaled here, so that Python needs no image library and gets a few kilobytes.
import { h } from "../web/dom.js";
import { _ } from "../web/messages.js";

const QUALITIES = [0.85, 0.75, 0.65, 0.55, 0.45, 0.35, 0.25, 0.15, 0.05];

/** @typedef {{size: [number, number], length: number, bytes: number, pixels: number}} Limits */

/**
 * @param {object} s
 * @param {{chosen: number, hasPhoto: boolean}} s.frame
 * @param {{photos: Limits}} s.kit
 * @param {{photoRefusal?: {key: number, text: unknown} | null}} s.local
 * @param {(request: string, args: object) => void} s.send
 * @param {() => void} s.redraw
 */
export function photoButtons(s) {
  const { chosen: key, hasPhoto } = s.frame;
  /** @type {(event: {target: HTMLInputElement}) => Promise<void>} */
  const onchange = async ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    const { photo, refusal = "" } = await scaled(file, s.kit.photos);
    target.value = "";
    if (photo) return s.send("photo", { key, photo });
    s.local.photoRefusal = { key, text: refusal };
    s.redraw();
  };
  const oninput = () => {
    s.local.photoRefusal = null;
  };
  const refusal = s.local.photoRefusal?.key === key && s.local.photoRefusal.text;
  return h(
    "div.row.photo",
    h(
      "label.button",
      hasPhoto ? _("Another photo") : _("Use a photo"),
      h("input.unseen", { type: "file", accept: "image/*", onchange, oninput }),
    ),
    hasPhoto && h("button.button", { onclick: () => s.send("photo", { key, photo: "" }) }, _("Remove photo")),
    refusal && h("p.mistake", { role: "alert" }, refusal),
  );
}

/**
 * @param {File} file
 * @param {Limits} limits
 */
async function scaled(file, { size: [width, height], length, bytes, pixels }) {
  if (file.size > bytes)
    return {
      refusal: _("{file} is over the limit of {size} MB; save a smaller copy.", { file: file.name, size: bytes / 1e6 }),
    };
  const url = URL.createObjectURL(file);
  try {
    // Loading reads only the size, so a huge image is refused before it fills the memory.
    const image = new Image();
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
    if (image.naturalWidth * image.naturalHeight > pixels)
      return {
        refusal: _("{file} has over {size} megapixels; save a smaller copy.", { file: file.name, size: pixels / 1e6 }),
      };
    // Unlike an image element, a bitmap is not made from half a file.
    const canvas = cropped(await createImageBitmap(file), width, height);
    let photo = "";
    for (const quality of QUALITIES) {
      photo = canvas.toDataURL("image/jpeg", quality);
      if (photo.length <= length) break;
    }
    return { photo };
  } catch {
    return { refusal: _("{file} is damaged or is no photo; save it again as JPEG.", { file: file.name }) };
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * @param {ImageBitmap} bitmap
 * @param {number} width
 * @param {number} height
 */
function cropped(bitmap, width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  const scale = Math.max(width / bitmap.width, height / bitmap.height);
  const [wide, high] = [bitmap.width * scale, bitmap.height * scale];
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, (width - wide) / 2, (height - high) / 2, wide, high);
  bitmap.close();
  return canvas;
}
