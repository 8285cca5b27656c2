// The service worker's work: it keeps one whole version of the site, and serves that with no network.
/* exported keepOffline */

async function fill(cacheName, paths, ownFolder) {
  const responses = await Promise.all(paths.map(obtain));
  // While a site is being published, its first page can still be that of another version.
  const firstPage = await responses[paths.indexOf("")].clone().text();
  if (!firstPage.includes(ownFolder)) throw new Error("The site is being replaced.");
  const cache = await caches.open(cacheName);
  try {
    await Promise.all(paths.map((path, at) => cache.put(`./${path}`, responses[at])));
  } catch (error) {
    await caches.delete(cacheName); // Half of a site is of no use, and takes room that the nights need.
    throw error;
  }
}

// What lies in a folder never changes, so a copy that an earlier version kept will do.
async function obtain(path) {
  const isFixed = path.includes("/");
  const response = (isFixed && (await caches.match(path))) || (await fetch(`./${path}`, { cache: isFixed ? "default" : "reload" }));
  if (!response.ok) throw new Error(`Cannot load ${path}`);
  // A browser has only a few connections, and a response holds one until it has been read.
  return new Response(await response.blob(), response);
}

// The version before this one stays, because a tab may still be playing with it.
async function dropOldVersions(cacheName) {
  const others = (await caches.keys()).filter((name) => name.startsWith(`oya ${registration.scope} `) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function respond(cacheName, request) {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const options = { ignoreVary: true };
  return (await caches.match(url, { ...options, cacheName })) ?? (await caches.match(url, options)) ?? fetch(request);
}

function keepOffline(cacheName, paths, ownFolder) {
  addEventListener("install", (event) => event.waitUntil(fill(cacheName, paths, ownFolder).then(() => skipWaiting())));
  addEventListener("activate", (event) => event.waitUntil(dropOldVersions(cacheName).then(() => clients.claim())));
  addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(respond(cacheName, event.request)));
}
