import type { BufferGeometry } from 'three';
import { DISTANT_TRACKS, HULL_MODEL } from './hullModel.ts';
import { AUGER_MODEL, LINK_MODEL, WHEEL_MODEL } from './machineryModels.ts';
import { modelGeometry } from './modelGeometry.ts';
import type { Model } from './sculpt.ts';
import { GUN_MODEL, MORTAR_MODEL, TURRET_MODEL } from './turretModel.ts';

export type CoarsePart = 'hull' | 'turret' | 'gun' | 'mortar' | 'auger';
export type Part = CoarsePart | 'wheel' | 'link';

function fine({ body, details, voxelM }: Model): BufferGeometry {
  return modelGeometry([...body, ...details], voxelM, 1);
}

function coarse({ body, voxelM }: Model): BufferGeometry {
  return modelGeometry(body, voxelM, 2);
}

export function fineGeometries(): Record<Part, BufferGeometry> {
  return {
    hull: fine(HULL_MODEL),
    turret: fine(TURRET_MODEL),
    gun: fine(GUN_MODEL),
    mortar: fine(MORTAR_MODEL),
    auger: fine(AUGER_MODEL),
    wheel: fine(WHEEL_MODEL),
    link: fine(LINK_MODEL),
  };
}

/** For distant tanks, and for every tank's shadow. */
export function coarseGeometries(): Record<CoarsePart, BufferGeometry> {
  return {
    hull: coarse({ ...HULL_MODEL, body: [...DISTANT_TRACKS, ...HULL_MODEL.body] }),
    turret: coarse(TURRET_MODEL),
    gun: coarse(GUN_MODEL),
    mortar: coarse(MORTAR_MODEL),
    auger: coarse(AUGER_MODEL),
  };
}
