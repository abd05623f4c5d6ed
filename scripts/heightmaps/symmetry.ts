import { opposite } from '../../src/content/maps/dressing.ts';
import type { Earthwork } from '../../src/terrain/earthwork.ts';
import type { Rise } from '../../src/terrain/landform.ts';

export function worksOnBothSides(works: readonly Earthwork[]): Earthwork[] {
  return works.flatMap((work) => [work, { ...work, crest: work.crest.map(opposite) }]);
}

export function risesOnBothSides(rises: readonly Rise[]): Rise[] {
  return rises.flatMap((rise) => [rise, { ...rise, from: opposite(rise.from), to: opposite(rise.to) }]);
}
