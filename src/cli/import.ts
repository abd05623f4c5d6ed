import { basename } from 'node:path';
import { DEFAULT_SMOOTHING, IMPORT_SIZE, MAX_RELIEF_M } from '../content/importing.ts';
import { LIBRARY } from '../content/library.ts';
import { MAP_SIDE } from '../content/maps.ts';
import { THEMES, type ThemeId } from '../content/mapThemes.ts';
import { InputError } from '../core/inputError.ts';
import { defaultImport } from '../formats/import/defaultImport.ts';
import { BLENDS, type BlendId, type Crop, type Layer, type LayerSource } from '../formats/import/importJob.ts';
import { makeMap } from '../formats/import/makeMap.ts';
import { encodeMap } from '../formats/mapFile.ts';
import { readColourImage } from '../formats/sources/readSource.ts';
import { choiceOption, numberOption, parseArguments, seedOption, wholeNumberOption } from './arguments.ts';
import { checkOutput, checkReplaces, readInputFile, writeOutputFile } from './files.ts';
import { printReport } from './inspect.ts';
import { printable, progressReporter, showStatus } from './output.ts';
import { READ_HELP, READ_OPTIONS, readSourceFile } from './sourceFile.ts';

const TEXT = { type: 'string' } as const;
const OPTIONS = {
  ...READ_OPTIONS,
  output: { type: 'string', short: 'o' },
  size: TEXT,
  crop: TEXT,
  relief: TEXT,
  water: TEXT,
  smoothing: TEXT,
  theme: TEXT,
  bare: { type: 'boolean' },
  name: TEXT,
  drape: TEXT,
  blend: { type: 'string', multiple: true },
  formula: TEXT,
} as const;
const THEME_IDS = Object.keys(THEMES) as ThemeId[];
const BLEND_IDS = Object.keys(BLENDS) as BlendId[];

const HELP = `Usage: overburden import FILE [LAYER…] -o MAP [OPTIONS]

Makes a playable map of a heightmap or a .vox scene. In place of a file, "flat" is level ground and "seed:7" random land.

  -o, --output MAP       the map file to write, such as valley.obmap
  --size N               the longer side in voxels of 0.5 m: ${IMPORT_SIZE.least} to ${IMPORT_SIZE.most}, in steps of ${IMPORT_SIZE.step} (default ${MAP_SIDE})
  --crop X,Y,W,H         the part to use, in samples from the top left
  --relief M             metres from the lowest ground to the highest, up to ${MAX_RELIEF_M} (default: the most that can be driven)
  --water SHARE          how far up that range the water stands, from 0 (dry) to 1 (default: the sea, or the hollows)
  --smoothing SHARE      0 to 1 (default ${DEFAULT_SMOOTHING})
  --theme ID             ${THEME_IDS.join(', ')}
  --bare                 no trees, rocks or ruins
  --name TEXT            the map's name (default: the file's)
  --drape PICTURE        colours the ground with a PNG, JPEG, BMP or TIFF
  --blend ID[:STRENGTH]  ${BLEND_IDS.join(', ')}, for each layer after the first in turn (default add:1)
  --formula TEXT         blends by arithmetic on the layers a, b, … and x and y, such as "a + 0.3 * b * x"
${READ_HELP}
  --json                 print the map's report as JSON`;

export async function importCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(args, OPTIONS, true);
  if (values.help) return console.log(HELP);
  if (positionals.length === 0) throw new InputError('Name a file to import. See --help.');
  const output = checkOutput(values.output, [...positionals, values.drape ?? '']);
  checkReplaces(output, 'map');
  const { blend: blends = [] } = values;
  if (blends.length >= positionals.length)
    throw new InputError('--blend is for each layer after the first, and there are not so many.');
  const asked = {
    size: sizeOption(values.size),
    reliefM: numberOption('relief', values.relief, 0, MAX_RELIEF_M),
    water: numberOption('water', values.water, 0, 1),
    smoothing: numberOption('smoothing', values.smoothing, 0, 1),
    theme: values.theme === undefined ? undefined : choiceOption('theme', values.theme, THEME_IDS),
    hasProps: values.bare ? false : undefined,
    name: nameOption(values.name),
    formula: values.formula,
  };

  const layers: Layer[] = [];
  for (const [index, path] of positionals.entries()) {
    const [blend, strength] = (blends[index - 1] ?? 'add').split(':');
    const source = await layerSource(path, index === 0 ? values : { json: values.json });
    layers.push({
      source,
      blend: choiceOption('blend', blend, BLEND_IDS),
      strength: numberOption('blend', strength, 0, 1) ?? 1,
    });
  }
  const [{ source }] = layers;
  const given = Object.entries({ ...asked, crop: cropOption(values.crop, source) }).filter(
    ([, value]) => value !== undefined,
  );
  const options = { ...defaultImport(source), ...Object.fromEntries(given) };
  const drape =
    values.drape === undefined ? undefined : await readColourImage(basename(values.drape), readInputFile(values.drape));
  const map = makeMap(
    { layers, drape, options },
    values.json ? undefined : progressReporter(`Making ${printable(options.name)}`),
  );
  writeOutputFile(output, encodeMap(map));
  showStatus('');
  printReport({ kind: 'map', name: output, map }, values.json);
}

async function layerSource(path: string, values: Parameters<typeof readSourceFile>[1]): Promise<LayerSource> {
  if (path === 'flat') return { kind: 'flat' };
  if (path.startsWith('seed:')) return { kind: 'seed', seed: seedOption(path.slice('seed:'.length)) };
  const source = await readSourceFile(path, values);
  if (source.kind === 'map')
    throw new InputError(`${source.name} is a map already. Play it with match --map, or see export --help.`);
  return source;
}

function sizeOption(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const { least, most, step } = IMPORT_SIZE;
  const size = wholeNumberOption('size', text, least, most);
  if (size % step === 0) return size;
  throw new InputError(`--size must be a multiple of ${step}, such as ${Math.round(size / step) * step}, not ${size}.`);
}

function nameOption(text: string | undefined): string | undefined {
  if (text === undefined || (text.trim() !== '' && text.length <= LIBRARY.mostNameLength)) return text?.trim();
  throw new InputError(`--name must be 1 to ${LIBRARY.mostNameLength} characters.`);
}

function cropOption(text: string | undefined, source: LayerSource): Crop | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+(\s*,\s*\d+){3}$/.test(text))
    throw new InputError(`--crop must be four whole numbers, X,Y,W,H, not ${JSON.stringify(text)}.`);
  const sides =
    source.kind === 'heightmap'
      ? [source.width, source.height]
      : source.kind === 'vox'
        ? [source.size.x, source.size.z]
        : [MAP_SIDE, MAP_SIDE];
  const [left, top, width, height] = text.split(',').map((samples, index) => Number(samples) / sides[index % 2]);
  return { left, top, width, height };
}
