// Starts each notebook's activities on the site. Links keep the page, so Python starts only once.
function openSite(build, sizes, { say, language }, notebook, failedScripts) {
  const [LOOK_MS, OFFER_MS] = [25, 20_000];
  const strip = document.getElementById("starting");
  const [bar, words] = strip.children;
  const [retry, why] = [make("button", { id: "try-again", onclick: () => location.reload() }), make("small", { lang: "en" })];
  retry.append(make("span", { ariaHidden: true }, "↻"), say(make("span"), "Try again"));
  let [done, idle, fault, whole] = [0, 0, undefined, false];

  function refresh() {
    strip.hidden = whole && !fault;
    strip.classList.toggle("awaited", notebook.places().some((place) => place.offsetParent));
  }

  function progress(now) {
    [idle, done] = [0, Math.max(done, now)];
    strip.style.setProperty("--done", done);
    bar.ariaValueNow = Math.round(100 * done);
  }

  function fail(reason) {
    if (fault) return;
    why.textContent = `It failed because ${(fault = reason)}. Check the Wi-Fi.`;
    strip.classList.add("stopped");
    strip.append(retry, why);
    say(words, "This page did not open.");
    refresh();
  }

  // Slowness is never taken for failure: Try again is only offered.
  async function until(ready) {
    for (idle = 0; !ready(); idle += LOOK_MS) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      if (failedScripts.length) fail("a script did not arrive");
      if (fault) throw new Error(fault);
      if (idle > OFFER_MS && !retry.isConnected) strip.append(retry);
    }
  }

  async function startActivities({ file, signal }) {
    await until(() => libraries.hasWidgets() || signal.aborted);
    if (signal.aborted) return;
    const places = notebook.places();
    // With no activity to start, the time goes on loading what the next page will need.
    const ids = await libraries.open(places.length ? file : "", language());
    if (signal.aborted) return;
    if (ids.length !== places.length) throw new Error("a cell did not run");
    progress(0.96);
    await Promise.all(places.map((place, n) => libraries.draw(ids[n], place)));
    await until(() => activitiesAreWhole() || signal.aborted);
    progress(1);
    whole = true;
    retry.remove();
    refresh();
    for (const kind of ["resize", "triominos-part"]) dispatchEvent(new Event(kind));
    offline.keep();
  }

  async function openAnother() {
    const asked = location.href;
    const text = await fetch(location.pathname).then((answer) => answer.text(), () => "");
    const page = new DOMParser().parseFromString(text, "text/html");
    if (asked !== location.href) return;
    // Another build needs its own Python.
    if (fault || page.querySelector("[name=triominos-build]")?.content !== build) return location.reload();
    await libraries.forgetWidgets();
    notebook.swap(page);
    whole &&= !notebook.places().length;
    start();
  }

  function start() {
    const shown = { ...notebook };
    refresh();
    offline.renew();
    started = started.then(() => startActivities(shown)).catch((error) => shown.signal.aborted || fail(error.message));
  }

  const offline = keepOffline();
  let started = Promise.resolve();
  document.body.dataset.site = "";
  libraries.showAtOnce();
  say(words, "Getting ready…");
  fetchPython(`${build}/python`, sizes, progress, fail);
  notebook.followLinks(openAnother, (href) => href.replace(/\/menu\.ipynb/, "/index.html"));
  addEventListener("triominos-part", refresh);
  addEventListener("DOMContentLoaded", start);
}
