import { VOXEL_M } from '../../content/units.ts';
import { InputError } from '../../core/inputError.ts';
import type { Clip } from '../../editor/clip.ts';
import { defaultImport } from '../../formats/import/defaultImport.ts';
import type { ImportJob, LayerSource } from '../../formats/import/importJob.ts';
import { makeMap } from '../../formats/import/makeMap.ts';
import { previewImport, previewSource } from '../../formats/import/preview.ts';
import { stampOf } from '../../formats/import/voxLand.ts';
import { readColourImage, readSource } from '../../formats/sources/readSource.ts';
import type { ColourImage, MapFileSource, NeedsSize, Progress } from '../../formats/sources/source.ts';
import { bytesOf } from '../../platform/fileBytes.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import type { Described, Draft, DraftPreview, FileOrigin, Origin } from '../../ui/library/import/draft.ts';
import { drawDiorama } from './diorama.ts';
import { pictureFile } from './pictureFile.ts';

type Source = LayerSource | MapFileSource;

function wordsFor(source: Source): Pick<Described, 'name' | 'about'> {
  if (source.kind === 'flat') return { name: 'Flat ground', about: 'Level land over deep earth' };
  if (source.kind === 'seed') return { name: `Seed ${source.seed}`, about: 'Random land' };
  const { name } = source;
  if (source.kind === 'map') {
    const { x, z } = source.map.world.size;
    return { name: source.map.name, about: `${x * VOXEL_M} × ${z * VOXEL_M} m · ${source.map.starts.length} starts` };
  }
  if (source.kind === 'vox') {
    const { x, y, z } = source.size;
    return { name, about: `MagicaVoxel scene · ${x} × ${z} × ${y} · ${source.cells.length} voxels` };
  }
  const { format, width, height, min, max, voids, isSurvey } = source;
  const range = isSurvey && `heights ${Math.round(min)} to ${Math.round(max)} m`;
  return {
    name,
    about: [format, `${width} × ${height}`, range, voids && `${voids} voids filled`].filter(Boolean).join(' · '),
  };
}

function keyOf(origin: Origin): string {
  return origin.kind === 'file' ? origin.key : JSON.stringify(origin);
}

/** The importer's worker. It holds the sources, which are large, for as long as a draft names them. */
export class ImportTasks {
  private sources = new Map<string, Source>();
  private drape: { readonly key: string; readonly image: ColourImage } | null = null;

  async describe(origin: Origin, onProgress: Progress): Promise<Described | NeedsSize> {
    const source = await this.read(origin, onProgress);
    if (source.kind === 'needsSize') return source;
    const picture = source.kind === 'map' ? drawDiorama(source.map) : previewSource(source);
    return {
      ...wordsFor(source),
      kind: source.kind,
      origin,
      picture: await pictureFile(picture),
      aspect: picture.width / picture.height,
      encoding: (source.kind === 'heightmap' && source.isColour && source.encoding) || null,
      raw: (source.kind === 'heightmap' && source.raw) || null,
      defaults:
        source.kind === 'map' ? { ...defaultImport({ kind: 'flat' }), name: source.map.name } : defaultImport(source),
    };
  }

  async readDrape({ key, file }: FileOrigin, onProgress?: Progress): Promise<void> {
    if (this.drape?.key === key) return;
    this.drape = { key, image: await readColourImage(file.name, await bytesOf(file), onProgress) };
  }

  async preview(draft: Draft): Promise<DraftPreview> {
    const { width, height, rgba, ...chosen } = previewImport(await this.jobOf(draft));
    return { ...chosen, picture: await pictureFile({ width, height, rgba }, 'image/png') };
  }

  async stamp(origin: Origin, onProgress: Progress): Promise<Clip> {
    const source = await this.read(origin, onProgress);
    if (source.kind === 'vox') return stampOf(source);
    throw new InputError(
      `${'name' in source ? source.name : 'That'} can’t be a stamp: only a MagicaVoxel .vox file can.`,
    );
  }

  async make(draft: Draft, onProgress: Progress): Promise<BattleMap> {
    const first = await this.read(draft.layers[0].source.origin);
    return first.kind === 'map' ? first.map : makeMap(await this.jobOf(draft), onProgress);
  }

  private async read(origin: Origin, onProgress?: Progress): Promise<Source | NeedsSize> {
    const key = keyOf(origin);
    const source =
      this.sources.get(key) ??
      (origin.kind === 'file'
        ? await readSource(origin.file.name, await bytesOf(origin.file), { ...origin.read, onProgress })
        : origin);
    if (source.kind !== 'needsSize') this.sources.set(key, source);
    return source;
  }

  private async jobOf({ layers, drape, options }: Draft): Promise<ImportJob> {
    const keys = layers.map(({ source }) => keyOf(source.origin));
    this.sources = new Map([...this.sources].filter(([key]) => keys.includes(key)));
    const read = layers.map(async ({ source: { origin, name }, ...blending }) => {
      const source = await this.read(origin);
      if (source.kind === 'map' || source.kind === 'needsSize') throw new InputError(`${name} is not a heightmap.`);
      return { ...blending, source };
    });
    const job = { layers: await Promise.all(read), options };
    if (!drape) return job;
    await this.readDrape(drape);
    return { ...job, drape: this.drape?.image };
  }
}
