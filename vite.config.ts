import { defineConfig } from 'vite';

// V8 folds a module's `const` arrays and numbers into hot loops, but not the `var`s that Vite would make of them.
const rolldownOptions = { output: { topLevelVar: false } };

export default defineConfig({
  base: './',
  worker: { format: 'es', rolldownOptions },
  build: { target: 'es2023', rolldownOptions, chunkSizeWarningLimit: 1200 },
});
