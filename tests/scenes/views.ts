import { KITS } from '../../src/content/kits.ts';
import { facing } from '../../src/core/pose.ts';
import { vec3, ZERO } from '../../src/core/vec3.ts';
import { GROUND_M } from './worlds.ts';

/** A healthy tank at rest in the middle of a flat world, but for `changes`. */
export function tankView(changes = {}) {
  return {
    id: 0,
    team: 0,
    life: 1,
    seen: true,
    position: vec3(64, GROUND_M, 64),
    rotation: facing(0),
    velocity: ZERO,
    turretYaw: 0,
    mountPitch: { gun: 0, mortar: 0.4 },
    weapon: 'cannon',
    loadout: KITS.raider.loadout,
    health: 100,
    energyShare: 1,
    wheelLiftM: Array(12).fill(0),
    digging: false,
    boosting: false,
    protected: false,
    shieldShare: 0,
    burning: false,
    corroded: false,
    mending: false,
    jetting: false,
    snorkelling: false,
    scuttleTicks: 0,
    ...changes,
  };
}

export function teamView(changes = {}) {
  const empty = {
    tanks: [],
    crews: [],
    shells: [],
    beams: [],
    zones: [],
    wrecks: [],
    standings: [],
    teamScores: [],
    cores: [],
    jewels: [],
    crates: [],
  };
  const noEarthworks = { sentries: [], pads: [], devices: [], pieces: [], tremors: [] };
  return { tick: 0, team: 0, ticksLeft: 1000, winners: null, ...empty, ...noEarthworks, ...changes };
}
