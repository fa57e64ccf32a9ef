// What a screen must do for itself inside JupyterLab.

const JUST_RUN = 2000;

// JupyterLab sees only the outermost host.
function outermost(element) {
  const outer = element.getRootNode().host;
  return outer ? outermost(outer) : element;
}

const runsCell = ({ key, shiftKey, ctrlKey, metaKey }) => key === "Enter" && (shiftKey || ctrlKey || metaKey);

// Else typing "d" twice in a form would delete the cell. It returns the function that stops this.
export function keepKeysFromJupyter(host) {
  const decide = (event) => {
    if (event.composedPath().includes(host)) outermost(host).toggleAttribute("data-lm-suppress-shortcuts", !runsCell(event));
  };
  addEventListener("keydown", decide, true);
  return () => removeEventListener("keydown", decide, true);
}

// There, Enter does not submit a form by itself.
export function submitOnEnter(event) {
  const { key, target, isComposing } = event;
  if (key !== "Enter" || runsCell(event) || isComposing || !target.form || !["text", "number"].includes(target.type)) return;
  event.preventDefault();
  target.form.requestSubmit();
}

// Else a cell's new table would have its cards below the window's edge.
export function revealIfJustRun(host) {
  const watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some((one) => one.isIntersecting)) return;
    watcher.disconnect();
    const cell = outermost(host).closest(".jp-Cell");
    const current = [cell, cell?.nextElementSibling].some((one) => one?.matches(".jp-mod-active"));
    if (current) host.scrollIntoView({ block: "nearest" });
  });
  watcher.observe(host);
  setTimeout(() => watcher.disconnect(), JUST_RUN);
}

// `kernel` is JupyterLab's connection to it. Other hosts have none to give, and then only silence tells.
export function watchKernel(kernel, changed) {
  let gone = false;
  const note = () => {
    gone ||= kernel.isDisposed || ["restarting", "autorestarting", "terminating", "dead"].includes(kernel.status);
    changed();
  };
  const signals = [kernel?.statusChanged, kernel?.connectionStatusChanged, kernel?.disposed].filter((signal) => signal?.connect);
  for (const signal of signals) signal.connect(note);
  return {
    /** @returns {"lost" | "gone" | undefined} */
    trouble: () => (gone ? "gone" : signals.length && kernel.connectionStatus !== "connected" ? "lost" : undefined),
    stop: () => {
      for (const signal of signals) signal.disconnect(note);
    },
  };
}
