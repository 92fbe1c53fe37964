/** Has the browser keep the whole site, the editor and the codecs too, for use offline. */
export async function keepForOffline(): Promise<void> {
  if (import.meta.env.DEV) return;
  try {
    await navigator.serviceWorker.register("./service-worker.js");
  } catch {
    // Plain HTTP and some private windows allow no service worker. The game then needs its server.
  }
}
