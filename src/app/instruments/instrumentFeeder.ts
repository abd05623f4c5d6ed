import { signal } from '@preact/signals';
import { CUTAWAY, MINIMAP } from '../../content/instruments.ts';
import { FIRST_SOLID } from '../../content/palette.ts';
import { TICK_S } from '../../content/units.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { lerp } from '../../core/scalar.ts';
import { distance, dot } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';
import { lethalRing } from '../../rules/blastForce.ts';
import type { MapReading, Section } from '../../ui/instruments/feed.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { SCREEN_CENTRE } from '../battle/lens.ts';
import type { Pilot } from '../battle/pilot.ts';
import { KnownTerrain, type UnseenChanges } from './knownTerrain.ts';
import { Relief } from './relief.ts';
import { cutSection } from './section.ts';

const SCREEN_SIDE = { x: 0, y: 0.5 };

function ease(from: number, to: number, ratePerS: number, ticks: number): number {
  return lerp(to, from, Math.exp(-ratePerS * ticks * TICK_S));
}

/** Works out what one player's minimap and cutaway show, from what the team knows and nothing else. */
export class InstrumentFeeder {
  readonly signals = { map: signal<MapReading | null>(null), section: signal<Section | null>(null) };
  private readonly team: number;
  private readonly known: KnownTerrain;
  private readonly relief: Relief;
  private rangeM: number = MINIMAP.rangeM.surface;
  private lastTick: number;
  private inGroundTick = -Infinity;

  /** `world` is the page's true terrain, all of which the team knows but for `unseen`. */
  constructor(
    private readonly pilot: Pilot,
    world: VoxelWorld,
    firstView: TeamView,
    unseen?: UnseenChanges,
  ) {
    this.team = firstView.team;
    this.lastTick = firstView.tick;
    this.known = new KnownTerrain(world, unseen);
    this.relief = new Relief(this.known.world, pilot.lastAlive.position);
    // Once while loading, since code that has never run would hold up the frame in which the tank digs in.
    this.sectionAt(firstView, pilot.lastAlive, pilot.ownCrew(firstView));
  }

  /** After the tick's edits. */
  hear(tick: number, events: readonly MatchEvent[]): void {
    for (const event of events) {
      if (event.type === 'surveyed' && event.team === this.team) {
        for (const changed of this.known.learn(event.cells)) this.relief.update(changed);
      } else if (event.type === 'flooded') {
        // Out of sight too: behind a bulkhead, a tunnel must not be shown as dry.
        const near = event.points.filter((point) => distance(point, this.pilot.lastAlive.position) <= CUTAWAY.aheadM);
        for (const changed of this.known.learnFlood(near)) this.relief.update(changed);
      } else if (event.type === 'drilled' && event.tank === this.pilot.tank && event.voxel >= FIRST_SOLID) {
        if (this.known.world.materialOf(event.voxel).isEarth) this.inGroundTick = tick;
      }
    }
  }

  /** The cutaway keeps a pace of its own. */
  publish(view: TeamView, isMapDue = true): void {
    const { pilot } = this;
    const own = pilot.ownTank(view);
    const crew = pilot.ownCrew(view);
    if (crew.depthM > 0) this.inGroundTick = view.tick;
    const isSapping = own !== undefined && view.tick - this.inGroundTick <= CUTAWAY.lingerTicks;
    this.signals.section.value = isSapping ? this.sectionAt(view, own, crew) : null;
    if (!isMapDue) return;
    const wantedM = MINIMAP.rangeM[isSapping ? 'underground' : 'surface'];
    this.rangeM = ease(this.rangeM, wantedM, MINIMAP.zoomPerS, view.tick - this.lastTick);
    const centre = own ?? pilot.watch.followed ?? pilot.lastAlive;
    this.relief.follow(centre.position, MINIMAP.tilesPerTick * Math.max(1, view.tick - this.lastTick));
    this.lastTick = view.tick;
    const charges = view.devices.filter(({ kind }) => kind === 'charge');
    this.signals.map.value = {
      view,
      relief: this.relief,
      own: centre,
      isAlive: own !== undefined || pilot.watch.followed !== null,
      isSapping,
      lookYaw: pilot.gaze.screenYaw,
      halfViewAngle: pilot.gaze.isOverhead
        ? 0
        : Math.acos(dot(pilot.lens.ray(SCREEN_CENTRE).direction, pilot.lens.ray(SCREEN_SIDE).direction)),
      rangeM: this.rangeM,
      rings: charges.flatMap(({ position }) => lethalRing(this.known.world, WEAPONS.charge.blast, position) ?? []),
    };
  }

  private sectionAt(view: TeamView, own: TankView, crew: CrewView): Section {
    const last = this.signals.section.peek();
    if (last && view.tick - last.tick < CUTAWAY.everyTicks) return last;
    const { y } = own.position;
    const highestM = Math.max(y + crew.depthM, ...(last?.surfaceM ?? []));
    const wantedM = Math.min(highestM + CUTAWAY.skyM, y + CUTAWAY.heightM - CUTAWAY.underTankM);
    const topM = last ? ease(last.topM, wantedM, CUTAWAY.scrollPerS, view.tick - last.tick) : wantedM;
    return cutSection(this.known.world, { view, own, crew, digPitch: this.pilot.intent.digPitch, topM });
  }
}
