import { defineConfig } from 'vite';
import { fingerprintPlugin } from './scripts/fingerprint.ts';
import { offlinePlugins } from './scripts/offline.ts';

// V8 folds a module's `const` arrays and numbers into hot loops, but not the `var`s that Vite would make of them.
const rolldownOptions = { output: { topLevelVar: false } };
// Chunks lie beside their entry, so that paths from import.meta.url hold in all of them.
const inNode = { output: { ...rolldownOptions.output, chunkFileNames: '[name]-[hash].js' } };

export default defineConfig(({ isSsrBuild, mode }) => ({
  base: './',
  plugins: [fingerprintPlugin()],
  ...(isSsrBuild || mode === 'bench'
    ? {}
    : { publicDir: 'assets/install', plugins: [fingerprintPlugin(), offlinePlugins()] }),
  worker: { format: 'es', plugins: () => [fingerprintPlugin()], rolldownOptions },
  build: { target: 'es2023', rolldownOptions: isSsrBuild ? inNode : rolldownOptions, chunkSizeWarningLimit: 1200 },
}));
