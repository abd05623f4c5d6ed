import { strFromU8 } from 'fflate';
import { viewOf } from '../bytes.ts';
import { hasTextAt } from '../fileKind.ts';
import { damaged, truncated } from './limits.ts';

/** x, y and z as MagicaVoxel has them, with z up. */
export type Triple = readonly [number, number, number];

export interface VoxModel {
  readonly size: Triple;
  /** x, y, z and a colour index for each. */
  readonly voxels: Uint8Array;
}

/** A transform has one child, a group any number, and a shape a model. */
interface VoxNode {
  readonly isHidden: boolean;
  readonly children: readonly number[];
  readonly layer?: number;
  /** MagicaVoxel's byte for a turn or a mirroring. */
  readonly rotation?: number;
  readonly offset?: Triple;
  readonly model?: number;
}

export interface VoxFile {
  readonly models: VoxModel[];
  readonly nodes: Map<number, VoxNode>;
  readonly hiddenLayers: Set<number>;
  /** 0xRRGGBB for each colour index. */
  colours: number[];
}

type Attributes = ReadonlyMap<string, string>;

const FIRST_CHUNK = 20;
const CHUNK_HEADER_BYTES = 12;
const MAX_MODEL_SIDE = 256;
const MAX_PARTS = 1 << 18;

/** Every read past the end throws a RangeError. */
class Fields {
  private at = 0;
  private readonly view: DataView;

  constructor(private readonly content: Uint8Array) {
    this.view = viewOf(content);
  }

  int(): number {
    this.at += 4;
    return this.view.getInt32(this.at - 4, true);
  }

  bytes(count: number): Uint8Array {
    if (count < 0 || this.at + count > this.content.length) throw new RangeError('The chunk is too short.');
    this.at += count;
    return this.content.subarray(this.at - count, this.at);
  }

  list<Item>(readItem: () => Item): Item[] {
    const count = this.int();
    if (count < 0 || count > MAX_PARTS) throw new RangeError('The list is too long.');
    const items: Item[] = [];
    while (items.length < count) items.push(readItem());
    return items;
  }

  attributes(): Attributes {
    const text = (): string => strFromU8(this.bytes(this.int()).subarray(0, 64));
    return new Map(this.list(() => [text(), text()] as const));
  }
}

/** The models, scene graph, layers and palette of a MagicaVoxel file. Models are views of `bytes`. */
export function readVoxChunks(name: string, bytes: Uint8Array): VoxFile {
  const view = viewOf(bytes);
  if (bytes.length < FIRST_CHUNK) throw truncated(name);
  if (!hasTextAt(bytes, 8, 'MAIN')) throw damaged(name, 'it has no MAIN chunk');
  const start = FIRST_CHUNK + view.getUint32(12, true);
  const end = start + view.getUint32(16, true);
  if (end > bytes.length) throw truncated(name);
  const file: VoxFile = { models: [], nodes: new Map(), hiddenLayers: new Set(), colours: defaultColours() };
  let size: Triple = [0, 0, 0];
  for (let at = start; at < end; ) {
    const contentEnd =
      at + CHUNK_HEADER_BYTES > end ? Infinity : at + CHUNK_HEADER_BYTES + view.getUint32(at + 4, true);
    if (contentEnd > end) throw damaged(name, `the chunk at byte ${at} runs past the end`);
    const type = String.fromCharCode(...bytes.subarray(at, at + 4));
    const fields = new Fields(bytes.subarray(at + CHUNK_HEADER_BYTES, contentEnd));
    try {
      if (type === 'SIZE') size = [fields.int(), fields.int(), fields.int()];
      else readChunk(file, type, fields, size);
    } catch (cause) {
      throw damaged(name, `its ${type} chunk at byte ${at} is not valid`, cause);
    }
    if (file.models.length + file.nodes.size > MAX_PARTS) throw damaged(name, `it has over ${MAX_PARTS} parts`);
    at = contentEnd + view.getUint32(at + 8, true);
  }
  return file;
}

function readChunk(file: VoxFile, type: string, fields: Fields, size: Triple): void {
  if (type === 'XYZI') {
    if (size.some((side) => side < 1 || side > MAX_MODEL_SIDE)) throw new RangeError('The model has no valid size.');
    file.models.push({ size, voxels: fields.bytes(4 * fields.int()) });
  } else if (type === 'RGBA') {
    const rgba = viewOf(fields.bytes(4 * 255));
    file.colours = [0, ...Array.from({ length: 255 }, (_, entry) => rgba.getUint32(4 * entry) >>> 8)];
  } else if (type === 'LAYR') {
    const layer = fields.int();
    if (isHidden(fields.attributes())) file.hiddenLayers.add(layer);
  } else if (type === 'nTRN' || type === 'nGRP' || type === 'nSHP') {
    file.nodes.set(fields.int(), { isHidden: isHidden(fields.attributes()), ...readNode(type, fields) });
  }
}

function readNode(type: 'nTRN' | 'nGRP' | 'nSHP', fields: Fields): Omit<VoxNode, 'isHidden'> {
  if (type === 'nGRP') return { children: fields.list(() => fields.int()) };
  if (type === 'nSHP') {
    const frames = fields.list(() => ({ model: fields.int(), attributes: fields.attributes() }));
    return { children: [], model: firstFrame(frames)?.model };
  }
  const [child, , layer] = [fields.int(), fields.int(), fields.int()];
  const frame = firstFrame(fields.list(() => ({ attributes: fields.attributes() })))?.attributes;
  const [x, y, z] = (frame?.get('_t') ?? '0 0 0').trim().split(/\s+/).map(Number);
  if (![x, y, z].every((value) => value === (value | 0)))
    throw new RangeError('The offset is not three whole numbers.');
  return { children: [child], layer, offset: [x, y, z], rotation: Number(frame?.get('_r') ?? 0b100) };
}

/** An animation is shown as it starts. */
function firstFrame<Frame extends { attributes: Attributes }>(frames: Frame[]): Frame | undefined {
  const numberOf = ({ attributes }: Frame): number => Number(attributes.get('_f') ?? 0);
  return frames.sort((a, b) => numberOf(a) - numberOf(b))[0];
}

function isHidden(attributes: Attributes): boolean {
  return attributes.get('_hidden') === '1';
}

/** For a file with no palette: a cube of six levels without its black, and ramps of red, green, blue and grey. */
function defaultColours(): number[] {
  const level = (step: number): number => 0xff - 0x33 * (Math.floor(step) % 6);
  const cube = Array.from({ length: 215 }, (_, n) => (level(n / 36) << 16) | (level(n / 6) << 8) | level(n));
  const ramp = [0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11];
  return [0, ...cube, ...[0x1_0000, 0x100, 1, 0x1_0101].flatMap((hue) => ramp.map((value) => value * hue))];
}
