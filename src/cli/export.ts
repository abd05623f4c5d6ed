import { extname } from 'node:path';
import { InputError } from '../core/inputError.ts';
import { EXPORT_FORMATS, type ExportFormatId, exportMap } from '../formats/export/exportMap.ts';
import { DEFAULT_SEED, onlyPath, parseArguments, seedOption } from './arguments.ts';
import { checkOutput, writeOutputFile } from './files.ts';
import { loadMap } from './loadMap.ts';
import { printable, printJson, progressReporter, showStatus } from './output.ts';

const FORMAT_IDS = Object.keys(EXPORT_FORMATS) as ExportFormatId[];

const HELP = `Usage: overburden export MAP -o FILE [OPTIONS]

Writes a map in another format. MAP is a map's id, a map file, or anything that import reads.

  -o, --output FILE  its ending chooses the format:
${Object.values(EXPORT_FORMATS)
  .map(({ extension, description }) => `                       ${extension.padEnd(7)}${description}`)
  .join('\n')}
  --seed S           the seed of the map random (default ${DEFAULT_SEED})
  --json             print {file, format, bytes}`;

export async function exportCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(
    args,
    { output: { type: 'string', short: 'o' }, seed: { type: 'string' } },
    true,
  );
  if (values.help) return console.log(HELP);
  const input = onlyPath(positionals, 'map');
  const file = checkOutput(values.output, [input]);
  const format = FORMAT_IDS.find((id) => EXPORT_FORMATS[id].extension === extname(file).toLowerCase());
  if (!format)
    throw new InputError(
      `${file} must end in one of ${FORMAT_IDS.map((id) => EXPORT_FORMATS[id].extension).join(', ')}.`,
    );
  const map = await loadMap(input, seedOption(values.seed));
  const bytes = await exportMap(map, format, values.json ? undefined : progressReporter(`Writing ${printable(file)}`));
  writeOutputFile(file, bytes);
  showStatus('');
  if (values.json) printJson({ file, format, bytes: bytes.length });
  else console.log(`${printable(file)}: ${EXPORT_FORMATS[format].name}, ${Math.ceil(bytes.length / 1000)} kB`);
}
