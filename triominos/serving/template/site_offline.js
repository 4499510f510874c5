// Has the browser keep the site. Some keep nothing in a private window, and it works all the same.
function keepOffline() {
  const workers = libraries.takeServiceWorkers();
  let begun;
  return {
    // Not before the first page is whole, so as not to slow that.
    keep: () => (begun ??= workers?.register("service-worker.js").then((kept) => kept.update()).catch(console.warn)),
    // A newer build that is all here takes over as a page opens, and never in a lesson.
    async renew() {
      const { waiting, active } = (await workers?.getRegistration().catch(console.warn)) ?? {};
      if (!(waiting && active)) return;
      workers.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    },
  };
}
