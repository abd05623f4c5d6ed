import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { defineConfig } from 'vitest/config';

const nodeTests = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/${path.replaceAll(sep, '/')}`)
  .filter((path) => path.endsWith('.test.ts') && !path.startsWith('tests/browser/'));

/** A test that replaces a module or a global would leave it replaced for the files that share its process. */
function usesStandIns(path: string): boolean {
  return /vi\.(mock|stubGlobal|resetModules)|fake-indexeddb|browserStorage/.test(readFileSync(path, 'utf8'));
}

/** Vitest's own loader reads every imported name through a getter, which halves the speed of the simulation. */
const LOADED_BY_NODE =
  /\/src\/(core|content|voxel|rules|protocol|terrain|meshing|nav|sim|bots|formats|match|editor)\/(\w+\/){0,2}\w+\.ts$/;

const inNode = {
  execArgv: ['--import', 'tsx'],
  server: { deps: { external: [LOADED_BY_NODE] } },
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // These share a process for each core, so Rapier and the simulation are loaded and compiled once.
      { test: { ...inNode, name: 'unit', include: nodeTests.filter((path) => !usesStandIns(path)), isolate: false } },
      { test: { ...inNode, name: 'isolated', include: nodeTests.filter(usesStandIns) } },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/browser/serveBuild.ts',
          setupFiles: 'tests/browser/ownOriginOnly.ts',
          sequence: { groupOrder: 1 },
          maxWorkers: 2,
          testTimeout: 300_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
