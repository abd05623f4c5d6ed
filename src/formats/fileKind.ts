import { strFromU8 } from 'fflate';
import { InputError } from '../core/inputError.ts';

type FileFormat = 'png' | 'jpeg' | 'bmp' | 'tiff' | 'vox' | 'map' | 'asc' | 'hgt' | 'raw';

/** Long enough that bare heights won't start so by chance. */
const SURE_SIGNATURES: readonly (readonly [string, FileFormat])[] = [
  ['\x89PNG\r\n\x1a\n', 'png'],
  ['II*\0', 'tiff'],
  ['MM\0*', 'tiff'],
  ['II+\0\x08\0', 'tiff'],
  ['MM\0+\0\x08', 'tiff'],
  ['VOX ', 'vox'],
  ['OBMP', 'map'],
];

const UNPACK = 'Unpack it first.';
const CONVERT = 'Save it as a PNG.';
/** Other files that people take for heightmaps: an offset, the text there, what to call the file, and what to do. */
const OTHER_SIGNATURES: readonly (readonly [number, string, string, string?])[] = [
  [0, 'OBRP', 'an Overburden replay', 'Open it under Replays, or with the command replay.'],
  [0, 'OBBK', 'an Overburden backup', 'Open it under Settings, Backup.'],
  [0, 'GIF8', 'a GIF image', CONVERT],
  [8, 'WEBP', 'a WebP image', CONVERT],
  [4, 'ftyp', 'a HEIF or AVIF image, or a video', CONVERT],
  [0, 'v/1\x01', 'an OpenEXR image', 'Save it as a 16-bit PNG or a TIFF.'],
  [0, '8BPS', 'a Photoshop document', CONVERT],
  [0, '%PDF', 'a PDF document'],
  [0, 'glTF', 'a glTF model'],
  [0, 'PK\x03\x04', 'a ZIP archive', UNPACK],
  [0, '\x1f\x8b\x08\0', 'a gzip archive', UNPACK],
  [0, '\x1f\x8b\x08\x08', 'a gzip archive', UNPACK],
  [0, 'version https://git-lfs', 'a Git LFS pointer', 'Fetch the file that it stands for.'],
];
const FORMATS = 'Heightmaps can be PNG, JPEG, BMP, TIFF, .hgt, .asc, or bare heights named .raw or .r16; scenes, .vox.';

export function hasTextAt(bytes: Uint8Array, offset: number, text: string): boolean {
  return [...text].every((character, index) => bytes[offset + index] === character.charCodeAt(0));
}

/** By content, but for the two formats that have no header. null for a file of any other kind. */
export function formatOf(name: string, bytes: Uint8Array): FileFormat | null {
  const headerless = /\.hgt$/i.test(name) ? 'hgt' : /\.(raw(8|16|32)?|r8|r16|r32|f32|bin)$/i.test(name) ? 'raw' : null;
  // A file that stops within its signature goes to that reader, which calls it truncated.
  const sure = SURE_SIGNATURES.find(([text]) => hasTextAt(bytes, 0, headerless ? text : text.slice(0, bytes.length)));
  if (sure) return sure[1];
  const endsAsJpeg = hasTextAt(bytes, bytes.length - 2, '\xff\xd9');
  if (hasTextAt(bytes, 0, '\xff\xd8\xff') && (!headerless || endsAsJpeg)) return 'jpeg';
  if (hasTextAt(bytes, 0, 'BM') && (!headerless || hasTextAt(bytes, 15, '\0\0\0'))) return 'bmp';
  if (/\bn(cols|rows)\b/i.test(openingOf(bytes))) return 'asc';
  return otherKind(bytes) || /^\s*<(!doctype|html|\?xml)/i.test(openingOf(bytes)) ? null : headerless;
}

/** Says what the file seems to be instead. */
export function unreadable(name: string, bytes: Uint8Array): InputError {
  const [, , kind = textKind(bytes), advice = FORMATS] = otherKind(bytes) ?? [];
  return new InputError(`${name} is not a heightmap or a map${kind ? `: it looks like ${kind}` : ''}. ${advice}`);
}

function otherKind(bytes: Uint8Array): (typeof OTHER_SIGNATURES)[number] | undefined {
  return OTHER_SIGNATURES.find(([offset, text]) => hasTextAt(bytes, offset, text));
}

function textKind(bytes: Uint8Array): string | null {
  if (hasTextAt(bytes, 0, '\xff\xfe') || hasTextAt(bytes, 0, '\xfe\xff'))
    return 'UTF-16 text, and a grid must be UTF-8';
  if (!/^[\t\n\r -~]+$/.test(openingOf(bytes))) return null;
  return /^\s*</.test(openingOf(bytes)) ? 'a web page or XML' : 'text, with no ncols and nrows to head a grid';
}

function openingOf(bytes: Uint8Array): string {
  return strFromU8(bytes.subarray(0, 1024), true);
}
