export const TOUCH_PARTS = ['stick', 'fire', 'dig', 'build', 'tool', 'items'] as const;
export type TouchPart = (typeof TOUCH_PARTS)[number];

/** `x` and `y` run from 0 to 1 over the room that the part has, so no screen is too small to show it whole. */
export interface PartPlace {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

type Places = Readonly<Partial<Record<TouchPart, PartPlace>>>;

/** Only parts that have been moved have a place, which is kept as it is without the mirror. */
export interface TouchLayout {
  readonly isMirrored: boolean;
  readonly wide: Places;
  readonly upright: Places;
}

export const PLAIN_TOUCH_LAYOUT: TouchLayout = { isMirrored: false, wide: {}, upright: {} };

function reflected({ isMirrored }: TouchLayout, place: PartPlace): PartPlace {
  return isMirrored ? { ...place, x: 1 - place.x } : place;
}

/** As it is on the screen. */
export function placeOf(layout: TouchLayout, isUpright: boolean, part: TouchPart): PartPlace | undefined {
  const place = layout[isUpright ? 'upright' : 'wide'][part];
  return place && reflected(layout, place);
}

export function withPlace(layout: TouchLayout, isUpright: boolean, part: TouchPart, place: PartPlace): TouchLayout {
  const shape = isUpright ? 'upright' : 'wide';
  return { ...layout, [shape]: { ...layout[shape], [part]: reflected(layout, place) } };
}

export function isStickOnRight(layout: TouchLayout, isUpright: boolean): boolean {
  const place = placeOf(layout, isUpright, 'stick');
  return place ? place.x > 0.5 : layout.isMirrored;
}
