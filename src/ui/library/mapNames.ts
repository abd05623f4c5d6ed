import { LIBRARY } from '../../content/library.ts';
import type { ListedMap } from '../../platform/mapStore.ts';

const UNNAMED = 'Unnamed map';

/** On one line, within the limit, and never blank. */
export function tidyName(typed: string): string {
  const line = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return [...line].slice(0, LIBRARY.mostNameLength).join('').trim() || UNNAMED;
}

/** `name`, or if a map has that, the same with the first number that none has. */
export function freeName(name: string, maps: readonly ListedMap[]): string {
  const taken = new Set(maps.map(({ card }) => card?.deletedAt === null && card.name));
  const stem = name.replace(/ \(\d+\)$/, '');
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} (${number})`;
  return free;
}

/** Safe on any system: no folders, no marks that reorder the text, not hidden, and not one of Windows' devices. */
export function fileNameOf(name: string, extension: string): string {
  const stem = tidyName(name)
    .replace(/[<>:"/\\|?*\p{Bidi_Control}]+/gu, '_')
    .replace(/^[. ]+|[. ]+$/g, '');
  return (stem || UNNAMED).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') + extension;
}
