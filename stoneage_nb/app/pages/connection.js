// Runs before Bokeh. Says why the page cannot connect, and loads it again when the server is back.
(() => {
  // A link that names a session would put this browser in one that somebody else can read.
  const query = new URLSearchParams(location.search);
  const planted = [...query.keys()].filter((name) => name.startsWith("bokeh-"));
  if (planted.length) {
    planted.forEach((name) => query.delete(name));
    window.stop();
    location.replace(`${location.pathname}?${query}`);
    return;
  }

  function show(title, text) {
    const box = document.getElementById("connection");
    [box.hidden, box.children[0].textContent, box.children[1].textContent] = [false, title, text];
  }

  async function serverAnswers() {
    const own = [...document.scripts].find((script) => script.src.startsWith(location.origin));
    const asked = fetch(own?.src ?? location.href, { method: "HEAD", cache: "no-store" });
    const late = new Promise((resolve) => setTimeout(resolve, 3000, { status: 504 }));
    return (await Promise.race([asked, late]).catch(() => ({ status: 504 }))).status < 500;
  }

  const NOT_STORED = new Map([
    ["cards", "If the server restarts, changes that you have not downloaded are lost."],
    ["lessons", "Your work in a lesson or lab is not kept."],
    ["learn", "This browser remembers the steps that you have done, but not the game on the table."],
  ]);

  function whatIsKept() {
    const here = new URLSearchParams(location.search);
    return NOT_STORED.get(here.get("page")) ?? (here.get("code") ? "Every seat and every move is kept." : "");
  }

  let reconnecting = false;
  async function reconnect() {
    if (reconnecting) return;
    reconnecting = true;
    // At odd moments, so that a whole class does not knock at once. A page that is being left
    // is gone before the first pause ends.
    const pause = () => new Promise((resolve) => setTimeout(resolve, 500 + 1000 * Math.random()));
    await pause();
    show("Reconnecting…", `${whatIsKept()} This page comes back by itself.`);
    while (!(await serverAnswers())) await pause();
    location.reload();
  }

  const UNKNOWN_ORIGIN = 4403;
  function refused() {
    show(
      "The server refused this page",
      `It does not know itself as ${location.host}. Whoever runs it should start it with ` +
        `“stoneage serve --origin ${location.host}”.`,
    );
  }

  async function neverOpened() {
    if (!(await serverAnswers())) return reconnect();
    const underPanel =
      ` Under “panel serve”, it may also need “--allow-websocket-origin ${location.host}”, or, ` +
      "if this host has large cookies, “--include-cookies none --include-headers none”.";
    show(
      "This page cannot connect",
      "The server answers, but its websocket does not. Whoever runs it should check that their proxy passes on websockets." +
        (document.querySelector("meta[name=stoneage-socket]") ? "" : underPanel),
    );
  }

  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      let opened = false;
      this.addEventListener("open", () => (opened = true));
      this.addEventListener("close", ({ code }) => (code === UNKNOWN_ORIGIN ? refused() : opened ? reconnect() : neverOpened()));
    }
  };
  addEventListener("stoneage-silence", reconnect);
  addEventListener("stoneage-shown", () => (document.getElementById("connection").hidden = !reconnecting));
})();
