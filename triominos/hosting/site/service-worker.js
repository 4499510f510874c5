// Keeps one whole build, so that the site opens with no network. `BUILD` and `FILES` stand above.
// Other sites may share this host, and so its storage.
const MINE = `triominos ${registration.scope} `;

async function fetched(name, integrity) {
  // Only a page keeps its name from build to build. Some hosts add to pages, so it has no checksum.
  const ask = (cache) => fetch(name, { integrity, cache });
  const answer = await ask(integrity ? "force-cache" : "no-cache").catch(() => ask("reload"));
  const body = await answer.blob();
  if (!answer.ok || !(integrity || (await body.text()).includes(BUILD))) throw new Error(`${name} is not of this build`);
  return new Response(body);
}

// If any file fails, this build is dropped and the last one stays. The next visit goes on from here.
async function keepAll() {
  const [cache, waiting] = [await caches.open(MINE + BUILD), Object.entries(FILES)];
  const keepSome = async () => {
    while (waiting.length) {
      const [name, integrity] = waiting.pop();
      if (!(await cache.match(name))) await cache.put(name, await fetched(name, integrity));
    }
  };
  await Promise.all([keepSome(), keepSome(), keepSome()]);
}

async function dropOthers() {
  for (const name of await caches.keys()) if (name.startsWith(MINE) && name !== MINE + BUILD) await caches.delete(name);
  await clients.claim();
}

async function answer(request) {
  // A page asks for a file in this way when the copy that it got was damaged.
  if (request.cache === "reload" && request.mode !== "navigate") return fetch(request);
  const address = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const kept = (name) => caches.match(name, { cacheName: MINE + BUILD });
  return (await kept(address)) ?? (await kept(`${address}.html`)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("message", () => skipWaiting());
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
