import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { fromRoot } from './root.js';

const MODULE = normalizePath(fromRoot('src/match/fingerprint.ts'));
/** All that a recording's outcome depends on is reached from these: the match, and the making of shipped maps. */
const ENTRIES = [
  'match/replayer.ts',
  'match/resumption.ts',
  'formats/mapSource.ts',
  'terrain/strip.ts',
  'terrain/assembly.ts',
];
const DIGITS = 12;

/** Of the minified code, so that a comment, a type or a number that only the picture reads changes nothing. */
export async function fingerprintRules(root = fromRoot('.')): Promise<{ fingerprint: string; files: string[] }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    root,
    build: {
      write: false,
      ssr: true,
      minify: true,
      rolldownOptions: {
        input: ENTRIES.map((entry) => `${root}/src/${entry}`),
        external: /^[\w@](?!:)/,
        output: { comments: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((part) => part.type === 'chunk');
  const { packages } = JSON.parse(readFileSync(`${root}/package-lock.json`, 'utf8'));
  const libraries = chunks.flatMap(({ imports }) => imports.map((name) => packages[`node_modules/${name}`]?.version));
  const heightmaps = readdirSync(`${root}/heightmaps`)
    .filter((name) => name.endsWith('.png'))
    .sort();
  const hash = createHash('sha256').update(JSON.stringify([chunks.map(({ code }) => code).sort(), libraries.sort()]));
  for (const name of heightmaps) hash.update(readFileSync(`${root}/heightmaps/${name}`));
  return { fingerprint: hash.digest('hex').slice(0, DIGITS), files: chunks.flatMap(({ moduleIds }) => moduleIds) };
}

let ofThisBuild: ReturnType<typeof fingerprintRules> | undefined;

/** Gives src/match/fingerprint.ts its value. */
export function fingerprintPlugin(): Plugin {
  return {
    name: 'rules-fingerprint',
    watchChange() {
      ofThisBuild = undefined;
    },
    async load(id) {
      if (id !== MODULE) return null;
      ofThisBuild ??= fingerprintRules();
      const { fingerprint, files } = await ofThisBuild;
      for (const file of files) if (!file.startsWith('\0')) this.addWatchFile(file);
      return `export const RULES_FINGERPRINT = '${fingerprint}';`;
    },
  };
}
