/** The title and the first battle get the network first. */
const PRECACHE_AFTER_MS = 2000;

/** Installs the service worker of vite.config.ts, where there can be one. The game is whole without it. */
export function prepareForOffline(): void {
  if (!import.meta.env.PROD) return;
  const register = (): unknown =>
    navigator.serviceWorker?.register('./sw.js').catch((cause) => console.warn('It won’t run offline.', cause));
  setTimeout(register, PRECACHE_AFTER_MS);
}
