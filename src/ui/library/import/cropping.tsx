import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { clamp } from '../../../core/scalar.ts';
import { type Crop, NO_CROP } from '../../../formats/import/importJob.ts';
import { Slider } from '../../menu/fields.tsx';
import { MenuButton } from '../../menu/menuButton.tsx';
import { useBlobAddress } from '../blobAddress.ts';
import type { Described } from './draft.ts';
import { shareAt } from './landView.tsx';

const LEAST_SHARE = 0.02;
/** A press this near a corner takes hold of it. */
const GRIP_PX = 26;

type Point = { readonly x: number; readonly y: number };

interface Props {
  readonly crop: Crop;
  readonly onChange: (crop: Crop) => void;
}

/** Wholly on the source, and not too small. */
function fitted(crop: Crop): Crop {
  const [width, height] = [clamp(crop.width, LEAST_SHARE, 1), clamp(crop.height, LEAST_SHARE, 1)];
  return { left: clamp(crop.left, 0, 1 - width), top: clamp(crop.top, 0, 1 - height), width, height };
}

function between(a: Point, b: Point): Crop {
  const [left, top] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return fitted({ left, top, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) });
}

/** A corner resizes the box and its inside moves it. Elsewhere, and while nothing is cropped, a new one is drawn. */
export function dragFrom(crop: Crop, from: Point, grip: Point): (to: Point) => Crop {
  const { left, top, width, height } = crop;
  const corners = [0, 1].flatMap((row) => [0, 1].map((side) => ({ x: left + side * width, y: top + row * height })));
  const distances = corners.map(({ x, y }) => Math.hypot((x - from.x) / grip.x, (y - from.y) / grip.y));
  const nearest = distances.indexOf(Math.min(...distances));
  const isInside = Math.abs(from.x - left - width / 2) < width / 2 && Math.abs(from.y - top - height / 2) < height / 2;
  if (distances[nearest] < 1) return (to) => between(corners[3 - nearest], to);
  if (!isInside || width * height === 1) return (to) => between(from, to);
  return (to) => fitted({ ...crop, left: left + to.x - from.x, top: top + to.y - from.y });
}

const percent = (share: number): string => `${100 * share}%`;

export function CropView({ source, crop, onChange }: Props & { readonly source: Described }): JSX.Element {
  const address = useBlobAddress(source.picture);
  const drag = useRef<((to: Point) => Crop) | null>(null);
  const onPointerDown = (event: PointerEvent): void => {
    const element = event.currentTarget as Element;
    element.setPointerCapture(event.pointerId);
    const grip = { x: GRIP_PX / element.clientWidth, y: GRIP_PX / element.clientHeight };
    drag.current = dragFrom(crop, shareAt(event, element), grip);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const element = event.currentTarget as Element;
    if (drag.current && element.hasPointerCapture(event.pointerId)) onChange(drag.current(shareAt(event, element)));
  };
  const box = Object.fromEntries(Object.entries(crop).map(([side, share]) => [side, percent(share)]));
  return (
    <div
      class="land cropping"
      style={{ '--aspect': source.aspect }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
    >
      <img src={address} alt="The whole source" draggable={false} />
      <i style={box} />
    </div>
  );
}

const SIDES = { width: 'Width', height: 'Height', left: 'From left', top: 'From top' } as const;

export function CropControls({ crop, onChange }: Props): JSX.Element {
  return (
    <>
      <p class="aside">
        Drag a box on the picture, or its corners. A smaller part gives more detail and gentler slopes.
      </p>
      {(Object.keys(SIDES) as (keyof Crop)[]).map((side) => (
        <Slider
          key={side}
          label={SIDES[side]}
          value={crop[side]}
          max={1}
          step={0.01}
          text={`${Math.round(100 * crop[side])}%`}
          onChange={(share) => onChange(fitted({ ...crop, [side]: share }))}
        />
      ))}
      <MenuButton icon="restart" onPress={() => onChange(NO_CROP)}>
        Use all of it
      </MenuButton>
    </>
  );
}
