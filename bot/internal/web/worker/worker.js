// The service worker. It keeps the page's files, so that a reload needs no network.
// The server puts two constants before this: the name of this version's folder, and its files.
/* global folder, files */

const home = new URL("./", self.location).href;
const store = `${home} ${folder}`;
/** How long the network may take before the page that was kept is shown. */
const patience = 4000;

self.addEventListener("install", (event) => {
  const paths = [home, ...files.map((name) => `${home}${folder}/${name}`)];
  event.waitUntil(caches.open(store).then((cache) => cache.addAll(paths)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split("#")[0];
  if (address === home) event.respondWith(newestPage());
  else if (address.startsWith(`${home}${folder}/`)) event.respondWith(keptFile(address));
});

async function forgetOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${home} `) && name !== store);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function newestPage() {
  const kept = await caches.match(home, { cacheName: store, ignoreVary: true });
  if (!kept) return fetch(home);
  const late = new Promise((resolve) => setTimeout(() => resolve(kept), patience));
  return Promise.race([fetch(home).then((fresh) => (fresh.ok ? fresh : kept), () => kept), late]);
}

async function keptFile(address) {
  return (await caches.match(address, { cacheName: store, ignoreVary: true })) ?? fetch(address);
}
