import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const INK = '#14181c';

/**
 * The manifest and the service worker. A new worker never takes over from an old one while any tab is open, so a tab
 * keeps every file of its own build. Nothing is stale for that, because the page itself comes from the network
 * whenever there is one. Workbox copies the two handlers into the worker as text, so they can name nothing outside.
 */
export function offlinePlugins(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Overburden',
      short_name: 'Overburden',
      display: 'standalone',
      display_override: ['fullscreen'],
      theme_color: INK,
      background_color: INK,
      categories: ['games'],
      icons: [192, 512].flatMap((side) =>
        ['any', 'maskable'].map((purpose) => ({
          src: `icon-${side}.png`,
          sizes: `${side}x${side}`,
          type: 'image/png',
          purpose,
        })),
      ),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,png,webp,svg,woff2}'],
      maximumFileSizeToCacheInBytes: 16 * 1024 * 1024,
      inlineWorkboxRuntime: true,
      sourcemap: false,
      clientsClaim: true,
      directoryIndex: null,
      navigateFallback: null,
      runtimeCaching: [
        {
          urlPattern: ({ request }) => request.mode === 'navigate',
          handler: async ({ request }) => {
            const patienceMs = 4000;
            const stored = await caches.match('index.html', { ignoreSearch: true, ignoreVary: true });
            const fresh = fetch(request, { cache: 'no-cache' });
            if (!stored) return fresh;
            const late = new Promise<Response>((resolve) => setTimeout(resolve, patienceMs, stored));
            return Promise.race([fresh.then((answer) => (answer.status < 500 ? answer : stored)), late]).catch(
              () => stored,
            );
          },
        },
        {
          // A later build's files, which its waiting worker has stored. Their names carry a hash of what they hold.
          urlPattern: ({ sameOrigin, url }) => sameOrigin && url.pathname.includes('/assets/'),
          handler: async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
        },
      ],
    },
  });
}
