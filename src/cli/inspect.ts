import { VOXEL_M } from '../content/units.ts';
import { InputError } from '../core/inputError.ts';
import type { FileSource, Heightmap } from '../formats/sources/source.ts';
import { VoxelWorld } from '../voxel/world.ts';
import { onlyPath, parseArguments } from './arguments.ts';
import { printable, printJson } from './output.ts';
import { READ_HELP, READ_OPTIONS, readSourceFile } from './sourceFile.ts';

const HELP = `Usage: overburden inspect FILE [OPTIONS]

Reads a heightmap, a .vox scene or a map, and says what it holds. Heights are in the file's own units.

  --probe X,Y            the height of one sample, with 0,0 at the top left; may be given again
${READ_HELP}
  --json                 print the report as JSON`;

export async function inspectCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArguments(
    args,
    { ...READ_OPTIONS, probe: { type: 'string', multiple: true } },
    true,
  );
  if (values.help) return console.log(HELP);
  printReport(await readSourceFile(onlyPath(positionals, 'file'), values), values.json, values.probe);
}

export function printReport(source: FileSource, asJson = false, probes: readonly string[] = []): void {
  const { report, lines } = describeSource(source, probes);
  if (asJson) printJson({ kind: source.kind, ...report });
  else console.log([`${source.name}: ${lines[0]}`, ...lines.slice(1)].map(printable).join('\n'));
}

export function describeSource(source: FileSource, probes: readonly string[]): { report: object; lines: string[] } {
  if (source.kind === 'heightmap') {
    const { format, width, height, min, max, voids } = source;
    const heights = probes.map((probe) => heightAt(source, probe));
    const short = (value: number): number => Number(value.toPrecision(7));
    return {
      report: { format, width, height, min, max, voids, probes: heights },
      lines: [
        `${format}, ${width} × ${height} samples`,
        `Heights from ${short(min)} to ${short(max)}, and ${voids} voids`,
        ...heights.map((value, index) => `At ${probes[index]}: ${value === null ? 'void' : short(value)}`),
      ],
    };
  }
  if (probes.length > 0) throw new InputError(`--probe needs a heightmap, and ${source.name} is not one.`);
  if (source.kind === 'vox') {
    const size = [source.size.x, source.size.z, source.size.y];
    const cells = source.cells.length;
    return {
      report: { size, cells },
      lines: [`MagicaVoxel scene, ${size.join(' × ')} with z up`, `${cells} visible voxels`],
    };
  }
  const { name, world, starts, goals = [] } = source.map;
  const size = [world.size.x, world.size.y, world.size.z];
  const [terrainHash, waterLevelM] = [new VoxelWorld(world).hash(), world.waterLevel * VOXEL_M];
  return {
    report: { name, size, terrainHash, starts: starts.length, goals: goals.length, waterLevelM },
    lines: [
      `the map "${name}", ${size.join(' × ')} voxels with y up`,
      `${starts.length} starts, ${goals.length} goals, ${waterLevelM > 0 ? `water at ${waterLevelM} m` : 'no water'}`,
      `Terrain hash ${terrainHash}`,
    ],
  };
}

function heightAt({ name, width, height, values }: Heightmap, probe: string): number | null {
  const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(probe)?.map(Number) ?? [];
  if (x === undefined)
    throw new InputError(`--probe must be two whole numbers, as in 10,20, not ${JSON.stringify(probe)}.`);
  if (x >= width || y >= height)
    throw new InputError(`--probe ${x},${y} is outside ${name}, which is ${width} × ${height}.`);
  return Number.isNaN(values[y * width + x]) ? null : values[y * width + x];
}
