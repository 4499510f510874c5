// Has the browser keep the site. Some keep nothing in a private window, and it works all the same.
function keepOffline() {
  const workers = libraries.takeServiceWorkers();
  let begun;
  return {
    // Not before the first page is whole, so as not to slow that.
    keep: () => (begun ??= workers?.register("service-worker.js").then((kept) => kept.update()).catch(console.warn)),
    // A newer build that is all here takes over as a page opens, and never in a lesson.
    async renew() {
      const { scope, waiting, active } = (await workers?.getRegistration().catch(console.warn)) ?? {};
      // Until this site has a worker, the browser answers with that of a site in a folder above it.
      if (scope !== new URL(".", location.href).href || !(waiting && active)) return;
      workers.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    },
  };
}
