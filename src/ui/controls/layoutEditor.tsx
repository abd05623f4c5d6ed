import { signal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { TOUCH_PART_SIZE } from '../../content/controls.ts';
import { BUILDING } from '../../content/earthworks.ts';
import { KITS } from '../../content/kits.ts';
import type { Point } from '../../input/controlSample.ts';
import { preferences } from '../../input/preferences.ts';
import { type PartPlace, placeOf, type TouchPart, withPlace } from '../../input/touchLayout.ts';
import { ActionBar } from '../hud/actionBar.tsx';
import type { Item } from '../hud/hudState.ts';
import { ThumbStick } from '../hud/touchParts.tsx';
import { Slider, Tabs } from '../menu/fields.tsx';
import { Menu } from '../menu/menu.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { PartMeasures } from './partMeasures.ts';
import { changePreferences } from './storedPreferences.ts';

const PART_NAMES: Readonly<Record<TouchPart, string>> = {
  stick: 'Stick',
  fire: 'Fire',
  dig: 'Dig',
  build: 'Build',
  tool: 'Tool',
  items: 'Items',
};
const PLACE_STEP = 0.02;

const { weapons, tools } = KITS.raider.loadout;
const ITEMS = [...weapons, ...tools].map(
  (id, slot): Item => ({
    id,
    isTool: slot >= weapons.length,
    chosen: slot === 0 || slot === weapons.length,
    latest: false,
    readyShare: 1,
    isAtWork: false,
    press: slot < weapons.length ? 'fire' : 'use',
    countOut: 0,
    charge: null,
  }),
);

/** A battle's own buttons, at rest. */
const HUD: ComponentProps<typeof ActionBar>['hud'] & ComponentProps<typeof ThumbStick>['hud'] = {
  device: signal('touch'),
  isUpright: signal(false),
  stick: signal(null),
  items: signal(ITEMS),
  digging: signal(false),
  building: signal({ stock: BUILDING.startStock, most: BUILDING.maxStock, held: false }),
};

export function toggleMirror(): void {
  const { touchLayout } = preferences.value;
  changePreferences({ touchLayout: { ...touchLayout, isMirrored: !touchLayout.isMirrored } });
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Parts are dragged, or set by the sliders. Each way up of the screen has its own layout. */
export function LayoutEditor({ onBack }: { onBack: () => void }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [part, setPart] = useState<TouchPart>('fire');
  /** The finger that drags the part, and where on the part it is. */
  const [grip, setGrip] = useState<(Point & { id: number }) | null>(null);
  const [seen, setSeen] = useState<Point & { overlap?: TouchPart[] }>({ x: 0, y: 0 });
  const layout = preferences.value.touchLayout;
  const isUpright = HUD.isUpright.value;
  const size = placeOf(layout, isUpright, part)?.size ?? 1;
  const measures = (): PartMeasures => new PartMeasures(root.current as Element);
  // After the paint: the parts draw themselves later than this component does.
  useEffect(() => {
    const measure = (): void => {
      HUD.isUpright.value = innerHeight > innerWidth;
      setSeen({ ...measures().placeOf(part), overlap: measures().overlap() });
    };
    measure();
    window.addEventListener('resize', measure);
    return () => window.removeEventListener('resize', measure);
  }, [layout, isUpright, part]);

  const change = (place: Partial<PartPlace>): void =>
    changePreferences({
      touchLayout: withPlace(layout, isUpright, part, { ...measures().placeOf(part), size, ...place }),
    });
  const take = ({ target, pointerId, clientX, clientY }: PointerEvent): void => {
    const taken = (target as Element).closest<HTMLElement>('[data-part]')?.dataset.part as TouchPart | undefined;
    if (!taken || grip) return;
    const { left, top } = measures().partBox(taken);
    root.current?.setPointerCapture(pointerId);
    setPart(taken);
    setGrip({ id: pointerId, x: clientX - left, y: clientY - top });
  };
  const drag = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    if (pointerId !== grip?.id) return;
    const { left, top } = measures().partBox(part);
    change(measures().placeOf(part, { x: clientX - grip.x - left, y: clientY - grip.y - top }));
  };
  const drop = ({ pointerId }: PointerEvent): unknown => pointerId === grip?.id && setGrip(null);
  const reset = (): void => changePreferences({ touchLayout: { ...layout, [isUpright ? 'upright' : 'wide']: {} } });
  const warning = seen.overlap && `${seen.overlap.map((each) => PART_NAMES[each]).join(' and ')} overlap.`;

  return (
    <Menu kind="layout-editor" label="Touch layout" onBack={onBack}>
      <div
        class="pane"
        aria-hidden="true"
        data-chosen={part}
        ref={root}
        onPointerDown={take}
        onPointerMove={drag}
        onPointerUp={drop}
        onPointerCancel={drop}
      >
        <div class="hud by-touch">
          <div class="hud-frame">
            <ActionBar hud={HUD} />
          </div>
        </div>
        <ThumbStick hud={HUD} />
      </div>
      <div class="panel" data-dragging={grip !== null}>
        <div>
          <MenuButton icon="check" primary onPress={onBack}>
            Done
          </MenuButton>
          <Tabs label="Part" options={PART_NAMES} value={part} onChange={setPart} />
          <MenuButton icon="drag" onPress={toggleMirror}>
            Mirror
          </MenuButton>
          <MenuButton icon="restart" onPress={reset}>
            Reset
          </MenuButton>
        </div>
        <div>
          <Slider
            label="Size"
            value={size}
            min={part === 'items' ? TOUCH_PART_SIZE.leastOfItems : TOUCH_PART_SIZE.least}
            max={TOUCH_PART_SIZE.most}
            step={TOUCH_PART_SIZE.step}
            text={percent(size)}
            onChange={(to) => change({ size: to })}
          />
          {(['x', 'y'] as const).map((axis) => (
            <Slider
              key={axis}
              label={axis === 'x' ? 'Across' : 'Down'}
              value={seen[axis]}
              max={1}
              step={PLACE_STEP}
              text={percent(seen[axis])}
              onChange={(to) => change({ [axis]: to })}
            />
          ))}
        </div>
        <p role="status" data-warning={warning !== undefined}>
          {warning ?? `Drag a part to move it. This is the layout for ${isUpright ? 'an upright' : 'a wide'} screen.`}
        </p>
      </div>
    </Menu>
  );
}
