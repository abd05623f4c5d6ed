import { TRACKS } from '../content/tankShape.ts';
import { sameData } from '../core/sameData.ts';
import { vec3 } from '../core/vec3.ts';
import type { Frame } from './frame.ts';
import type { CrewView, TankView, TeamView } from './view.ts';

/** The parts of a view that seldom change. */
const SLOW_PARTS = ['pads', 'standings', 'teamScores', 'sentries', 'cores', 'crates', 'devices'] as const;
type SlowParts = Pick<TeamView, (typeof SLOW_PARTS)[number]>;

/** Where each of a tank's numbers lies. */
const AT = { id: 0, position: 1, rotation: 4, velocity: 8, turretYaw: 11, pitches: 12, gauges: 14, wheels: 17 };
const TANK_NUMBERS = AT.wheels + 2 * TRACKS.wheelZ.length;

type Traits = ReturnType<typeof splitTank>['traits'];

/** Most of a crew's objects. While they are the same ones, what is worked out from them is kept too. */
type Gear = Pick<CrewView, 'loadout' | 'nextLoadout' | 'tools'>;

interface PackedView {
  readonly quick: Omit<TeamView, 'tanks' | 'crews' | keyof SlowParts>;
  readonly crews: readonly Omit<CrewView, keyof Gear>[];
  /** For each crew, unless all is as it was. */
  readonly gear: readonly Gear[] | null;
  /** These two hold only what has changed. */
  readonly slow: Partial<SlowParts>;
  readonly traits: readonly Traits[];
  readonly tanks: Float64Array;
}

/** A frame on its way to the page. A message costs by the object, and most of a frame's are as they were in the last. */
export interface PackedFrame extends Omit<Frame, 'views' | 'remakeView'> {
  readonly views: readonly PackedView[];
}

function splitTank(tank: TankView) {
  const {
    position,
    rotation,
    velocity,
    turretYaw,
    mountPitch,
    health,
    energyShare,
    shieldShare,
    wheelLiftM,
    ...traits
  } = tank;
  const pose = [position.x, position.y, position.z, rotation.x, rotation.y, rotation.z, rotation.w];
  const motion = [velocity.x, velocity.y, velocity.z, turretYaw, mountPitch.gun, mountPitch.mortar];
  return { traits, numbers: [tank.id].concat(pose, motion, health, energyShare, shieldShare, wheelLiftM) };
}

/** Every field is named, so that all tanks have one hidden class, which the code that reads them is compiled for once. */
function joinTank(traits: Traits, numbers: Float64Array): TankView {
  const vectorAt = (at: number) => vec3(numbers[at], numbers[at + 1], numbers[at + 2]);
  const wheelLiftM: number[] = [];
  for (let at = AT.wheels; at < TANK_NUMBERS; at++) wheelLiftM.push(numbers[at]);
  return {
    id: traits.id,
    team: traits.team,
    life: traits.life,
    seen: traits.seen,
    position: vectorAt(AT.position),
    rotation: {
      x: numbers[AT.rotation],
      y: numbers[AT.rotation + 1],
      z: numbers[AT.rotation + 2],
      w: numbers[AT.rotation + 3],
    },
    velocity: vectorAt(AT.velocity),
    turretYaw: numbers[AT.turretYaw],
    mountPitch: { gun: numbers[AT.pitches], mortar: numbers[AT.pitches + 1] },
    weapon: traits.weapon,
    loadout: traits.loadout,
    health: numbers[AT.gauges],
    energyShare: numbers[AT.gauges + 1],
    shieldShare: numbers[AT.gauges + 2],
    wheelLiftM,
    digging: traits.digging,
    boosting: traits.boosting,
    protected: traits.protected,
    burning: traits.burning,
    corroded: traits.corroded,
    mending: traits.mending,
    jetting: traits.jetting,
    snorkelling: traits.snorkelling,
    scuttleTicks: traits.scuttleTicks,
  };
}

function joinTanks(traits: readonly Traits[], numbers: Float64Array): TankView[] {
  const tanks: TankView[] = [];
  for (let at = 0; at < numbers.length; at += TANK_NUMBERS) {
    tanks.push(joinTank(traits[numbers[at + AT.id]], numbers.subarray(at, at + TANK_NUMBERS)));
  }
  return tanks;
}

/** What has been sent of one player's view. */
class Sent {
  private slow: Partial<SlowParts> = {};
  private gear: readonly Gear[] = [];
  /** By tank. */
  private traits: Traits[] = [];

  pack(view: TeamView): PackedView {
    const { tanks, crews, pads, standings, teamScores, sentries, cores, crates, devices, ...quick } = view;
    const changed = SLOW_PARTS.filter((part) => !sameData(view[part], this.slow[part]));
    const slow = Object.fromEntries(changed.map((part) => [part, view[part]]));
    // A copy, since the match may write to its own.
    if (changed.length > 0) Object.assign(this.slow, structuredClone(slow));
    const gear = crews.map(({ loadout, nextLoadout, tools }) => ({ loadout, nextLoadout, tools }));
    const isRefitted = !sameData(gear, this.gear);
    if (isRefitted) this.gear = structuredClone(gear);
    const packed = {
      quick,
      crews: crews.map(({ loadout, nextLoadout, tools, ...rest }) => rest),
      gear: isRefitted ? gear : null,
      slow,
      traits: [] as Traits[],
      tanks: new Float64Array(TANK_NUMBERS * tanks.length),
    };
    tanks.map(splitTank).forEach(({ traits, numbers }, index) => {
      packed.tanks.set(numbers, TANK_NUMBERS * index);
      if (!sameData(traits, this.traits[traits.id])) packed.traits.push(traits);
      this.traits[traits.id] = traits;
    });
    return packed;
  }

  /** Returns the way to make the view, now or later. So what it has been given is replaced, and never written to. */
  receive({ quick, crews, gear, slow, traits, tanks }: PackedView): () => TeamView {
    if (traits.length > 0) this.traits = [...this.traits];
    for (const changed of traits) this.traits[changed.id] = changed;
    if (Object.keys(slow).length > 0) this.slow = { ...this.slow, ...slow };
    if (gear) this.gear = gear;
    const [allSlow, allGear, allTraits] = [this.slow as SlowParts, this.gear, this.traits];
    return () => ({
      ...quick,
      ...allSlow,
      crews: crews.map((crew, index) => ({ ...crew, ...allGear[index] })),
      tanks: joinTanks(allTraits, tanks),
    });
  }
}

/** Each end of the line has one. The far one unpacks every frame that the near one packs, in the same order. */
export class FramePacking {
  private readonly sent: Sent[] = [];

  pack(frame: Frame): PackedFrame {
    return { ...frame, views: frame.views.map((view, player) => this.sentTo(player).pack(view)) };
  }

  unpack({ tick, views, events, edits, blows }: PackedFrame): Frame {
    const makers = views.map((view, player) => this.sentTo(player).receive(view));
    return { tick, views: makers.map((make) => make()), events, edits, blows, remakeView: makers[0] };
  }

  private sentTo(player: number): Sent {
    this.sent[player] ??= new Sent();
    return this.sent[player];
  }
}
