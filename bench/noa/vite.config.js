import { fromRoot } from '../../scripts/root.js';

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

export default {
  plugins: [openMesher],
  ssr: { noExternal: true },
  build: { ssr: 'bench/noa/entry.js', outDir: 'build/noa', rolldownOptions: { output: { topLevelVar: false } } },
};
