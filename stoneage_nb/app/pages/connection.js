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

  const words = JSON.parse(document.getElementById("connection-words").textContent);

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

  const NOT_STORED = new Map([
    ["cards", words.keptOfCards],
    ["lessons", words.keptOfLessons],
    ["learn", words.keptOfTutorials],
  ]);

  function whatIsKept() {
    const here = new URLSearchParams(location.search);
    return NOT_STORED.get(here.get("page")) ?? (here.get("code") ? words.keptOfRooms : "");
  }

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
    location.reload();
  }

  const UNKNOWN_ORIGIN = 4403;
  function refused() {
    show(words.refused, words.unknownOrigin);
  }

  async function neverOpened() {
    if (!(await serverAnswers())) return reconnect();
    const underPanel = !document.querySelector("meta[name=stoneage-socket]");
    show(words.cannotConnect, words.noSocket, underPanel && words.underPanel);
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
