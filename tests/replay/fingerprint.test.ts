import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { fingerprintRules } from '../../scripts/fingerprint.ts';
import { fromRoot } from '../../scripts/root.js';

it('changes with a rule’s number, and not with the folder, a comment or a number of the picture’s', async () => {
  const root = mkdtempSync(join(tmpdir(), 'overburden-rules-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(fromRoot('src'), join(root, 'src'), { recursive: true, filter: (path) => !/src.(ui|app|render)$/.test(path) });
  for (const name of ['heightmaps', 'package.json', 'package-lock.json']) symlinkSync(fromRoot(name), join(root, name));
  const rewrite = (from, to) => {
    const path = join(root, 'src/content/replays.ts');
    const text = readFileSync(path, 'utf8');
    expect(text).toContain(from);
    writeFileSync(path, text.replace(from, to));
  };
  const { fingerprint } = await fingerprintRules();
  rewrite('A hash is taken', 'A checksum is taken');
  rewrite('skipS: 5', 'skipS: 6');
  expect((await fingerprintRules(root)).fingerprint).toBe(fingerprint);
  rewrite("skill: 'regular'", "skill: 'ace'");
  expect((await fingerprintRules(root)).fingerprint).not.toBe(fingerprint);
});
