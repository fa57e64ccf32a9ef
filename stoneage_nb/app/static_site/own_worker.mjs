// JupyterLite takes any service worker for its own, and removes all the others on its host. The
// site's first page has one too, which JupyterLite must neither rely on nor remove.
if (navigator.serviceWorker) {
  const workers = navigator.serviceWorker;
  const home = new URL("..", location.href).href;
  const all = workers.getRegistrations.bind(workers);
  workers.getRegistrations = async () => (await all()).filter((one) => one.scope === home);
  if (!workers.controller?.scriptURL.startsWith(home)) Object.defineProperty(workers, "controller", { value: null });
}
