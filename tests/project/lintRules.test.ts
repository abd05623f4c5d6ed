import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fromRoot } from '../../scripts/root.js';

const RAPIER = '@dimforge/rapier3d-deterministic-compat';
const importing = (path) => `export * from '${path}';`;
const using = (expression) => `export const value = ${expression};`;

/** A file, its text, and the rule that it breaks. */
const BROKEN = [
  ['src/core/up.ts', importing('../content/units.ts'), 'plugin'],
  ['src/voxel/up.ts', importing('../rules/digging.ts'), 'plugin'],
  ['src/rules/up.ts', importing('../protocol/view.ts'), 'plugin'],
  ['src/sim/physics/deep.ts', importing('../../bots/bots.ts'), 'plugin'],
  ['src/bots/cheat.ts', importing('../sim/sim.ts'), 'plugin'],
  ['src/render/type.ts', "import type { Sim } from '../sim/sim.ts'; export type Seen = Sim;", 'plugin'],
  ['src/ui/lazy.tsx', using("import('../app/main.ts')"), 'plugin'],
  ['src/match/worker.ts', importing('../../workers/match.ts'), 'plugin'],
  ['src/bots/navcat.ts', importing('navcat/blocks'), 'noRestrictedImports'],
  ['src/sim/physics/navcat.ts', importing('navcat'), 'noRestrictedImports'],
  ['src/sim/rapier.ts', importing(RAPIER), 'noRestrictedImports'],
  ['src/nav/rapier.ts', importing(RAPIER), 'noRestrictedImports'],
  ['src/ui/chicken.ts', importing('./egg.ts'), 'noImportCycles'],
  ['src/ui/egg.ts', importing('./chicken.ts'), 'noImportCycles'],
  ['src/sim/sine.ts', using('Math.sin(1)'), 'noJsRestrictedProperties'],
  ['src/bots/chance.ts', using('Math.random()'), 'noJsRestrictedProperties'],
  ['src/nav/unpacked.ts', 'export const { hypot } = Math;', 'noJsRestrictedProperties'],
  ['src/terrain/power.ts', using('3 ** 0.5'), 'plugin'],
  ['src/terrain/raise.ts', 'export let value = 3; value **= 0.5;', 'plugin'],
  ['src/match/date.ts', using('Date.now()'), 'noRestrictedGlobals'],
  ['src/sim/timer.ts', using('performance.now()'), 'noRestrictedGlobals'],
  ['src/formats/disk.ts', importing('node:fs'), 'noNodejsModules'],
];

const ALLOWED = [
  ['src/protocol/down.ts', importing('../voxel/world.ts')],
  ['src/bots/states/down.ts', importing('../../nav/routes.ts')],
  ['src/render/camera/sibling.ts', importing('../scenery/scenery.ts')],
  ['src/app/wiring.ts', importing('../match/match.ts')],
  ['src/nav/navcat.ts', importing('navcat')],
  ['src/sim/physics/rapier.ts', importing(RAPIER)],
  ['src/sim/exact.ts', using('Math.sqrt(Math.PI) * 2')],
  ['src/render/free.ts', using('Math.sin(performance.now()) ** 2')],
];

let project: string;
let diagnostics = [];

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'overburden-lint-'));
  for (const path of ['biome.json', 'package.json', '.gitignore', '.ci']) {
    cpSync(fromRoot(path), join(project, path), { recursive: true });
  }
  for (const [path, text] of [...BROKEN, ...ALLOWED]) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  const biome = [
    fromRoot('node_modules/@biomejs/biome/bin/biome'),
    'lint',
    '--reporter=json',
    '--max-diagnostics=none',
  ];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, biome, { cwd: project, encoding: 'utf8' }).stdout));
});

afterAll(() => rmSync(project, { recursive: true }));

function errorsIn(path) {
  return diagnostics
    .filter(({ location, severity }) => severity === 'error' && location.path.replaceAll('\\', '/') === path)
    .map(({ category }) => category.split('/').at(-1));
}

it.each(BROKEN)('the linter refuses %s: %s', (path, _text, rule) => expect(errorsIn(path)).toEqual([rule]));

it.each(ALLOWED)('the linter allows %s: %s', (path) => expect(errorsIn(path)).toEqual([]));
