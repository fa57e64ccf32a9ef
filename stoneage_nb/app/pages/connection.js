// Runs before Bokeh. Says why the page cannot connect, and connects it again when the server is back.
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

  const given = document.getElementById("connection-words");
  const words = JSON.parse(given.textContent);
  document.documentElement.lang = given.lang;

  function show(title, ...sentences) {
    const text = sentences.filter(Boolean).join(" ").replaceAll("{host}", location.host);
    const box = document.getElementById("connection");
    [box.hidden, box.children[0].textContent, box.children[1].textContent] = [false, title, text];
  }

  async function serverAnswers() {
    const own = [...document.scripts].find((script) => script.src.startsWith(location.origin));
    const asked = fetch(own?.src ?? location.href, { method: "HEAD", cache: "no-store" });
    const late = new Promise((resolve) => setTimeout(resolve, 3000, { status: 504 }));
    return (await Promise.race([asked, late]).catch(() => ({ status: 504 }))).status < 500;
  }

  function whatIsKept() {
    const here = new URLSearchParams(location.search);
    if (["cards", "lessons", "learn"].includes(here.get("page"))) return words.keptInBrowser;
    return here.get("code") ? words.keptOfRooms : "";
  }

  const ownSocket = Boolean(document.querySelector("meta[name=stoneage-socket]"));
  // Our latest websocket. Once there is one, Bokeh's no longer matters.
  let frames = null;
  let reconnecting = false;
  async function reconnect() {
    if (reconnecting) return;
    reconnecting = true;
    // At odd moments, so that a whole class does not knock at once. A page that is being left
    // is gone before the first pause ends.
    const pause = () => new Promise((resolve) => setTimeout(resolve, 500 + 1000 * Math.random()));
    await pause();
    show(words.reconnecting, whatIsKept(), words.comesBack);
    while (!(await serverAnswers())) await pause();
    if (!frames) return location.reload();
    reconnecting = false;
    dispatchEvent(new Event("stoneage-reconnect"));
  }

  const UNKNOWN_ORIGIN = 4403;
  function refused() {
    show(words.refused, words.unknownOrigin);
  }

  async function neverOpened() {
    if (!(await serverAnswers())) return reconnect();
    show(words.cannotConnect, words.noSocket, !ownSocket && words.underPanel);
  }

  window.WebSocket = class extends WebSocket {
    constructor(...all) {
      super(...all);
      const ours = ownSocket && this.url.includes("/ws/frames");
      // One that replaces another is tried again and again.
      let opened = ours && frames !== null;
      if (ours) frames = this;
      this.addEventListener("open", () => (opened = true));
      this.addEventListener("close", ({ code }) => {
        if (frames && frames !== this) return;
        if (code === UNKNOWN_ORIGIN) refused();
        else if (opened) reconnect();
        else neverOpened();
      });
    }
  };
  addEventListener("stoneage-words", ({ detail }) => Object.assign(words, detail));
  addEventListener("stoneage-silence", reconnect);
  addEventListener("stoneage-shown", () => (document.getElementById("connection").hidden = !reconnecting));
})();
