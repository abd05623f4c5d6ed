import { defineConfig, type Rolldown } from 'vite';
import { fingerprintPlugin } from './scripts/fingerprint.ts';
import { offlinePlugins } from './scripts/offline.ts';

/** glTF Transform names Node's modules in a class that the page never uses. A first start shouldn't warn of that. */
const onLog: Rolldown.InputOptions['onLog'] = (level, log, report) => {
  if (!/externalized for browser.*@gltf-transform/.test(log.message)) report(level, log);
};

// V8 folds a module's `const` arrays and numbers into hot loops, but not the `var`s that Vite would make of them.
const rolldownOptions = { output: { topLevelVar: false }, checks: { bundlerTimings: false }, onLog };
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
