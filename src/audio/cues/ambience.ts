import type { ClimateId } from '../../content/climates.ts';
import { SUNRISE_HOUR, SUNSET_HOUR } from '../../content/daylight.ts';
import { WATER } from '../../content/palette.ts';
import { NATURE } from '../../content/sound.ts';
import { BEDS, HABITATS } from '../../content/sounds/nature.ts';
import type { Recipe } from '../../content/sounds/recipe.ts';
import { VOXEL_M } from '../../content/units.ts';
import { TURN } from '../../core/angle.ts';
import { pick, random, randomStream } from '../../core/random.ts';
import { smoothstep } from '../../core/scalar.ts';
import { addScaled, atHeight, direction, distance, type Vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { type Ear, nearestEar } from '../hearing.ts';
import type { Cue } from './cue.ts';

const COMPASS = Array.from({ length: 8 }, (_, index) => direction((index * TURN) / 8));

function nearestWater(world: VoxelWorld, from: Vec3): Vec3 | undefined {
  const surface = atHeight(from, (world.waterLevel - 0.5) * VOXEL_M);
  const points = NATURE.shoreRingsM.flatMap((radiusM) => COMPASS.map((way) => addScaled(surface, way, radiusM)));
  return points.find((point) => world.voxelAt(point) === WATER);
}

/** Wind, water and wildlife, by the hour, the climate and where the listeners are. */
export class Ambience {
  private readonly chance = randomStream(0, 'ambience');
  private shores: Vec3[] = [];
  private untilSurveyS = 0;
  private scaredS = 0;

  constructor(
    private readonly world: VoxelWorld,
    private readonly climate: ClimateId,
  ) {}

  notice(event: MatchEvent, ears: readonly Ear[]): void {
    if (event.type !== 'blast') return;
    const awayM = distance(nearestEar(ears, event.position).position, event.position);
    if (awayM < NATURE.scareM) this.scaredS = NATURE.scaredS;
  }

  follow(ears: readonly Ear[], hour: number, dtS: number): Cue[] {
    const { chance, world } = this;
    const habitat = HABITATS[this.climate];
    this.scaredS = Math.max(0, this.scaredS - dtS);
    this.untilSurveyS -= dtS;
    if (this.untilSurveyS <= 0) {
      this.untilSurveyS = NATURE.surveyS;
      this.shores = ears.flatMap(({ position }) => nearestWater(world, position) ?? []);
    }
    const shareIn = (medium: Ear['medium']) => ears.filter((ear) => ear.medium === medium).length / ears.length;
    const open = shareIn('air');
    const day = smoothstep(-1, 0.5, Math.min(hour - SUNRISE_HOUR, SUNSET_HOUR - hour));
    const calm = 1 - this.scaredS / NATURE.scaredS;

    const bus = 'ambience';
    const cues: Cue[] = this.shores.map((position, index) => ({
      source: `shore${index}`,
      recipe: BEDS.shore,
      position,
      bus,
    }));
    // Each side plays at its own speed, so that a bed is wide and takes long to repeat itself.
    const addBed = (name: string, recipe: Recipe, gain: number) => {
      for (const { pan, rate } of NATURE.bedSides) cues.push({ source: name + pan, recipe, gain, pan, rate, bus });
    };
    addBed('wind', BEDS.wind, open * habitat.wind);
    addBed('crickets', BEDS.crickets, open * habitat.crickets * (1 - day) * calm);
    addBed('cave', BEDS.cave, shareIn('earth'));
    addBed('underwater', BEDS.underwater, shareIn('water'));

    const ear = pick(chance, ears);
    if (ear.medium === 'air' && random(chance) < (calm ** 3 * dtS) / NATURE.callEveryS) {
      const recipe = pick(chance, random(chance) < day ? habitat.day : habitat.night);
      const way = direction(random(chance) * TURN, NATURE.callPitch);
      cues.push({ recipe, position: addScaled(ear.position, way, recipe.reachM * (0.5 + random(chance))), bus });
    }
    return cues;
  }
}
