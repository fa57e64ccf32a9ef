// The ways between a screen and Python: a widget's model, Panel's model, our websocket, or a web worker's port.
import { watchKernel } from "./jupyter.js";

/**
 * @typedef {object} Channel
 * @property {() => [string | undefined, string | undefined]} read The kit and the frame, as JSON.
 * @property {(request: string) => void} send
 * @property {() => "lost" | "gone" | undefined} trouble Whether it is known that nobody can answer, for now or for good.
 * @property {boolean} [toServer]
 * @property {() => void} close
 */

/**
 * @param {any} model What anywidget or Panel gives to `render`.
 * @param {() => void} changed Called for each new kit or frame, and when `trouble` may have changed.
 * @param {() => void} reopened Called when a new websocket has taken a lost one's place.
 * @returns {Channel}
 */
export function openChannel(model, changed, reopened) {
  if (model.socket) return overSocket(model.socket, changed, reopened);
  if (model.workerPort) return overPort(model.workerPort, changed);
  const events = ["change:kit", "change:frame"];
  for (const event of events) model.on(event, changed);
  const kernel = watchKernel(model.send_msg ? undefined : model.widget_manager?.kernel, changed);
  const { trouble } = kernel;
  const close = () => {
    kernel.stop();
    for (const event of events) model.off(event, changed);
  };
  if (model.send_msg) {
    return { read: () => [model.kit, model.frame], send: (text) => model.send_msg(text), trouble, close };
  }
  return {
    read: () => [model.get("kit"), model.get("frame")],
    send: (text) => {
      model.set("request", text);
      model.save_changes();
    },
    trouble,
    close,
  };
}

/**
 * The static site's Python, whose messages are like the websocket's.
 * @param {MessagePort} port
 * @param {() => void} changed
 * @returns {Channel}
 */
function overPort(port, changed) {
  /** @type {[string | undefined, string | undefined]} */
  let latest = [undefined, undefined];
  port.onmessage = ({ data }) => {
    const [frame, kit] = data.split("\n");
    latest = [kit ?? latest[0], frame];
    changed();
  };
  return {
    trouble: () => undefined,
    read: () => latest,
    send: (text) => port.postMessage(text),
    close: () => port.close(),
  };
}

/**
 * Each message is a frame, followed on a second line by the kit if that has changed.
 * @param {string} address Relative to the page.
 * @param {() => void} changed
 * @param {() => void} reopened
 * @returns {Channel}
 */
function overSocket(address, changed, reopened) {
  const folder = location.pathname.replace(/\/?$/, "/");
  /** @type {[string | undefined, string | undefined]} */
  let latest = [undefined, undefined];
  let socket = open(false);

  /** @param {boolean} again Then the old picture stays until the new visit has answered its hello. */
  function open(again) {
    const own = new WebSocket(`${location.origin.replace("http", "ws")}${folder}${address}`);
    /** @type {string | undefined} */
    let lastKit;
    own.addEventListener("message", ({ data }) => {
      if (own !== socket) return;
      const [frame, kit] = data.split("\n");
      lastKit = kit ?? lastKit;
      if (again) {
        again = false;
        reopened();
        return;
      }
      latest = [lastKit, frame];
      changed();
    });
    own.addEventListener("close", changed);
    return own;
  }

  // The page says when the server can be reached again.
  addEventListener("stoneage-reconnect", () => {
    const old = socket;
    socket = open(true);
    old.close();
  });
  return {
    toServer: true,
    trouble: () => (socket.readyState === WebSocket.CLOSED ? "lost" : undefined),
    read: () => latest,
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close: () => socket.close(),
  };
}
