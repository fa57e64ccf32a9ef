// Runs in JupyterLite's page, before JupyterLite does.

// Each link gets a workspace of its own. In a shared one, JupyterLite opens the link's notebook and
// may then drop it for the earlier tabs, each of which starts a Python too.
{
  const url = new URL(location.href);
  if (!url.searchParams.has("workspace")) {
    const path = url.searchParams.get("path") ?? "WELCOME";
    url.searchParams.set("path", path);
    url.searchParams.set("workspace", path.replace(/\.\w+$/, "").replace(/\W/g, "-"));
    history.replaceState(null, "", url);
  }
}

// JupyterLite takes any service worker for its own, though the site's first page has another. And at
// the second visit it removes all those on the host, its own too, for which its kernel then waits.
if (navigator.serviceWorker) {
  const workers = navigator.serviceWorker;
  workers.getRegistrations = async () => [];
  const isOwn = workers.controller?.scriptURL.startsWith(new URL("..", location.href).href);
  if (!isOwn) Object.defineProperty(workers, "controller", { value: null });
}

// On a phone, the file browser would leave the notebook a strip one word wide. JupyterLite opens it
// more than once as it starts, so it is kept shut until the visitor acts in the started page.
if (matchMedia("(max-width: 760px)").matches) {
  const shell = () => Reflect.get(window, "jupyterapp")?.shell;
  const shutting = setInterval(() => shell()?.leftCollapsed === false && shell().collapseLeft(), 200);
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => shell()?.currentWidget && clearInterval(shutting), true);
  }
}
