import { readFileSync } from 'node:fs';
import { COLOUR_TYPE, pngFile } from '../../tests/scenes/pngFiles.ts';
import { hills, rawFile, samplesOf, vox } from '../../tests/scenes/sourceFiles.ts';
import { fromRoot } from '../root.js';

const fixture = (path: string): Buffer => readFileSync(fromRoot(`tests/${path}`));
const png = Buffer.from(
  pngFile({ width: 48, height: 48, bits: 16, colourType: COLOUR_TYPE.grey }, (x, y) => [hills(x, y)]),
);
const tower = Array.from({ length: 64 }, (_, i) => [i % 2, (i >> 1) % 2, i >> 2, 1 + i]);

/** Any of these is offered to any picker, so each also meets the wrong kind. */
export const FILES: Readonly<Record<string, Buffer>> = {
  'hills.png': png,
  'cut short.png': png.subarray(0, 200),
  'hills.r16': rawFile(samplesOf(48, 40, hills), 16),
  'tower.vox': vox.file(vox.model([2, 2, 16], tower)),
  'empty.obmap': Buffer.alloc(0),
  'steps-1.obmap': fixture('formats/fixtures/steps-1.obmap'),
  'pond-1.obreplay': fixture('replay/fixtures/pond-1.obreplay'),
  'backup-1.obbackup': fixture('library/fixtures/backup-1.obbackup'),
};
