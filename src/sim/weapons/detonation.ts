import { VOXEL_M } from '../../content/units.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { addScaled, subtract, type Vec3 } from '../../core/vec3.ts';
import { levelHeading } from '../../rules/flight/rolling.ts';
import type { Impact } from '../../rules/flight/shot.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Hull, Shell } from '../state.ts';
import { explode } from './blast.ts';
import { plant } from './devices.ts';
import { lightFlames } from './effects/flames.ts';
import { surveyHill } from './effects/level.ts';
import { scatter } from './effects/scatter.ts';
import { throwBridge } from './effects/span.ts';
import { strikeHull } from './hits.ts';
import { openZone } from './openZone.ts';

/** What a shell leaves at work where it has gone off. */
function startEffect(field: Battlefield, shell: Shell, by: number, { point, tank }: Impact<Hull>, back: Vec3): void {
  const { world, state } = field;
  const { effect, areaM = 0 } = WEAPONS[shell.weapon];
  const position = tank?.position ?? addScaled(point, back, VOXEL_M / 2);
  if (effect?.kind === 'span') throwBridge(field, by, shell.origin, position);
  if (!effect || !('lifeTicks' in effect)) return;
  const { lifeTicks } = effect;
  const zone = {
    kind: shell.weapon,
    by,
    position,
    radiusM: areaM,
    lifeTicks,
    along: levelHeading(subtract(point, shell.origin)),
  };
  if (effect.kind === 'flames') lightFlames(state, zone, effect);
  else if (effect.kind === 'level') openZone(state, { ...zone, ...surveyHill(world, position, areaM) });
  else openZone(state, zone);
}

/** `back` points the way that the shell came. */
export function detonate(field: Battlefield, shell: Shell, impact: Impact<Hull>, back: Vec3): void {
  const { by, weapon } = shell;
  const { trigger, effect } = WEAPONS[weapon];
  if (effect?.kind === 'scatter' && !shell.isFragment && (trigger.kind !== 'press' || shell.isPressed)) {
    scatter(field, shell, impact, effect);
  } else if (by !== null && 'armingTicks' in trigger) {
    plant(field, weapon, by, impact.point, impact.normal);
  } else {
    explode(field, shell, impact, back);
    if (impact.tank) strikeHull(field, shell, impact.tank, back);
    if (by !== null) startEffect(field, shell, by, impact, back);
  }
}
