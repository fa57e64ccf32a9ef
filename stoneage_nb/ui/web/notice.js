import { h } from "./dom.js";
import { _ } from "./messages.js";

// What Python last told this screen, or what `say` did, until it is dismissed or replaced.
export function notice(s, more = () => null) {
  const own = s.local.notice?.serial === s.serial ? s.local.notice : null;
  const shown = own ?? (s.notice?.id === s.local.dismissed ? null : s.notice);
  const dismiss = () => {
    Object.assign(s.local, { notice: null, dismissed: s.notice?.id });
    s.redraw();
  };
  return h(
    "div.notices",
    { role: "status" },
    shown &&
      h(
        "div.notice",
        { class: shown.tone },
        h(
          "div.words",
          shown.title && h("strong", shown.title),
          h("p", shown.text),
          shown.rule && h("p.rule", h("b", `${shown.rule.title}. `), shown.rule.text),
        ),
        more(shown),
        h("button.dismiss", { "aria-label": _("Close this message"), onclick: dismiss }, "×"),
      ),
  );
}

export function say(s, text, more = {}) {
  s.local.notice = { text, tone: "info", serial: s.serial, ...more };
  s.redraw();
}
