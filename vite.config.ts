import { defineConfig } from 'vite';
import { offlinePlugins } from './scripts/offline.ts';

// V8 folds a module's `const` arrays and numbers into hot loops, but not the `var`s that Vite would make of them.
const rolldownOptions = { output: { topLevelVar: false } };

export default defineConfig(({ isSsrBuild, mode }) => ({
  base: './',
  ...(isSsrBuild || mode === 'bench' ? {} : { publicDir: 'assets/install', plugins: offlinePlugins() }),
  worker: { format: 'es', rolldownOptions },
  build: { target: 'es2023', rolldownOptions, chunkSizeWarningLimit: 1200 },
}));
