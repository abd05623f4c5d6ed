import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

/** noa's source is unchanged, but for an export of the two halves of its mesher. */
const openMesher = {
  name: 'open-noa-mesher',
  enforce: 'pre',
  resolveId(source) {
    if (source.startsWith('@babylonjs/') || source === './terrainMaterials') return fromRoot('bench/noa/babylon.js');
  },
  transform(code, id) {
    if (id.endsWith('terrainMesher.js')) return `${code}\nexport { GreedyMesher, MeshBuilder };`;
  },
};

/** Installs and bundles the benchmarks' peer. */
export async function loadNoa() {
  installIfStale(fromRoot('bench/noa'));
  const vite = await import('vite');
  await vite.build({
    root: fromRoot('.'),
    logLevel: 'error',
    plugins: [openMesher],
    ssr: { noExternal: true },
    build: { ssr: 'bench/noa/entry.js', outDir: 'build/noa' },
  });
  return import('../build/noa/entry.js');
}
