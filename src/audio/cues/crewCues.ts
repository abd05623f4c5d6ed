import { ALERTS } from '../../content/sound.ts';
import { MACHINE_SOUNDS } from '../../content/sounds/machines.ts';
import type { Recipe } from '../../content/sounds/recipe.ts';
import { SIGNALS } from '../../content/sounds/signals.ts';
import { TICKS_PER_S } from '../../content/units.ts';
import { WEAPONS } from '../../content/weapons.ts';
import type { CrewView, TankView } from '../../protocol/view.ts';
import type { Ear } from '../hearing.ts';
import type { Cue } from './cue.ts';

interface Cabin {
  readonly tank: TankView;
  readonly crew: CrewView;
  readonly secondsLeft: number;
}

function changes(before: Cabin, { tank, crew, secondsLeft }: Cabin): Recipe[] {
  const recipes: Recipe[] = [];
  const slot = crew.loadout.weapons.indexOf(tank.weapon);
  const isSlow = WEAPONS[tank.weapon].reloadTicks >= ALERTS.shortestReloadTicks;
  if (tank.weapon !== before.tank.weapon) recipes.push(SIGNALS.switched);
  else if (isSlow && crew.reloadTicks[slot] === 0 && before.crew.reloadTicks[slot] > 0) recipes.push(SIGNALS.loaded);
  crew.toolTicks.forEach((ticks, index) => {
    if (ticks === 0 && before.crew.toolTicks[index] > 0) recipes.push(SIGNALS.toolReady);
  });
  if (crew.charge === 'armed' && before.crew.charge === 'arming') recipes.push(SIGNALS.armed);
  if (secondsLeft < before.secondsLeft && secondsLeft <= ALERTS.countdownS) recipes.push(SIGNALS.countdown);
  return recipes;
}

/** What each player hears inside their own tank. */
export class CrewCues {
  private readonly cabins = new Map<number, Cabin>();

  follow(ears: readonly Ear[]): Cue[] {
    const cues: Cue[] = [];
    for (const { tank, view } of ears) {
      const crew = view.crews.find(({ id }) => id === tank?.id);
      if (!tank || !crew) continue;
      const cabin = { tank, crew, secondsLeft: Math.ceil(view.ticksLeft / TICKS_PER_S) };
      const before = this.cabins.get(tank.id);
      this.cabins.set(tank.id, cabin);
      if (before?.tank.life === tank.life) cues.push(...changes(before, cabin).map((recipe) => ({ recipe })));
      if (crew.drowning) cues.push({ source: 'drowning', recipe: SIGNALS.drowning });
      if (crew.repairing) cues.push({ source: 'welding', recipe: MACHINE_SOUNDS.welding });
      else if (tank.health <= ALERTS.lowHealth) cues.push({ source: 'lowHealth', recipe: SIGNALS.lowHealth });
    }
    return cues;
  }
}
