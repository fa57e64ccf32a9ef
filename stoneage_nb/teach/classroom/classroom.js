import { h } from "../../ui/web/dom.js";
import { notice } from "../../ui/web/notice.js";
import { block } from "./blocks.js";
import "./classroom.css";
import "./blocks.css";
import "./props.css";
import "../labs/labs.css";

export function draw(s) {
  if (s.has("unit")) return s.part("unit", draw);
  s.after(() => followPress(s));
  return h("section.classroom.sheet", s.frame.blocks.map((node) => block(s, node)), notice(s));
}

// When a pressed button has gone, the keyboard goes on from what took its place.
function followPress(s) {
  const { button, around } = s.root.pressed ?? {};
  if (!button || s.waiting()) return;
  s.root.pressed = null;
  if (button.isConnected) return;
  const place = around.find((element) => element.isConnected) ?? s.root;
  if ("turns" in button.dataset) {
    (s.root.querySelector(".tabs [aria-current]") ?? place).focus({ preventScroll: true });
    s.root.querySelector(".classroom").firstElementChild.scrollIntoView({ block: "nearest" });
    return;
  }
  const next = [...place.querySelectorAll("[data-next]")].at(-1) ?? place.querySelector("button:enabled");
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest" });
}
