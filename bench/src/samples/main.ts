import { basename, join } from 'node:path';
import * as v from 'valibot';
import { onlyPath, parseArguments } from '../../../src/cli/arguments.ts';
import { readInputFile } from '../../../src/cli/files.ts';
import { describeSource } from '../../../src/cli/inspect.ts';
import { printable, reportingInputErrors } from '../../../src/cli/output.ts';
import { readSourceFile } from '../../../src/cli/sourceFile.ts';
import { InputError } from '../../../src/core/inputError.ts';
import { defaultMap } from '../../../src/formats/import/makeMap.ts';
import { decodeMap, encodeMap } from '../../../src/formats/mapFile.ts';
import type { FileSource } from '../../../src/formats/sources/source.ts';
import { fightFaults } from './fight.ts';

const HELP = `Usage: npm run test:samples -- DIR

Holds inspect to DIR/manifest.json, and has bots fight on the map that each file imports to.
The manifest is a list of {file, expect}; expect has fields of inspect's report, probes as [x, y, height], and a tolerance.`;

const EXPECTED = v.looseObject({
  probes: v.optional(v.array(v.tuple([v.number(), v.number(), v.nullable(v.number())])), []),
  tolerance: v.optional(v.number(), 0),
});
const MANIFEST = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ file: v.string(), expect: EXPECTED })),
  v.nonEmpty(),
);
const HEIGHTS = ['min', 'max', 'probes'];

export function main(args: string[]): Promise<void> {
  return reportingInputErrors('test:samples', async () => {
    const { values, positionals } = parseArguments(args, {}, true);
    if (values.help) return console.log(HELP);
    const folder = onlyPath(positionals, 'folder');
    const manifest = v.safeParse(MANIFEST, new TextDecoder().decode(readInputFile(join(folder, 'manifest.json'))));
    if (!manifest.success)
      throw new InputError(`manifest.json is not a list of samples: ${manifest.issues[0].message}`);
    let failures = 0;
    for (const { file, expect } of manifest.output) {
      const faults = await faultsOf(join(folder, file), expect);
      console.log(printable(faults.length === 0 ? `ok    ${file}` : `FAIL  ${file}: ${faults.join('; ')}`));
      if (faults.length > 0) failures++;
    }
    console.log(`${manifest.output.length - failures} of ${manifest.output.length} samples pass.`);
    if (failures > 0) process.exitCode = 1;
  });
}

async function faultsOf(path: string, expected: v.InferOutput<typeof EXPECTED>): Promise<string[]> {
  try {
    const source = await readSourceFile(path);
    const map = decodeMap(basename(path), encodeMap(defaultMap(source)));
    return [...inspectionFaults(source, expected), ...(await fightFaults(map))];
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}

function inspectionFaults(
  source: FileSource,
  { probes, tolerance, ...fields }: v.InferOutput<typeof EXPECTED>,
): string[] {
  const report: Record<string, unknown> = {
    ...describeSource(
      source,
      probes.map(([x, y]) => `${x},${y}`),
    ).report,
  };
  const wanted = probes.length > 0 ? { ...fields, probes: probes.map(([, , height]) => height) } : fields;
  return Object.entries(wanted).flatMap(([field, value]) => {
    const [found, slack] = [[report[field]].flat(), HEIGHTS.includes(field) ? tolerance : 0];
    const isNear = (one: unknown, at: number): boolean =>
      typeof one === 'number' && typeof found[at] === 'number' ? Math.abs(found[at] - one) <= slack : found[at] === one;
    return [value].flat().every(isNear)
      ? []
      : [`${field} is ${JSON.stringify(report[field])}, not ${JSON.stringify(value)}`];
  });
}
