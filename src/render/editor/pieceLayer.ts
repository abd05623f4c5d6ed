import { Group } from 'three';
import { DEFAULT_KIT, KITS } from '../../content/kits.ts';
import { facing } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { TeamView } from '../../protocol/view.ts';
import { addJewels } from '../fixtures/addObjectives.ts';
import { addPads, PadTiles } from '../fixtures/addPads.ts';
import { Beacons } from '../fixtures/beacons.ts';
import type { Layer, Stage } from '../layer.ts';
import { ModelPool } from '../models/modelPool.ts';
import { ModelScene } from '../models/modelScene.ts';
import { addFigures } from '../tanks/addFigures.ts';
import { TankFigure } from '../tanks/tankFigure.ts';

/** Something that a map places, shown as it will stand in a battle. */
export interface Piece {
  readonly kind: 'tank' | 'core' | 'jewel' | 'turret' | 'pad';
  readonly position: Vec3;
  readonly yaw: number;
  readonly team: number;
}

function figureOf({ kind, position, yaw, team }: Piece): TankFigure {
  const loadout = kind === 'tank' ? KITS[DEFAULT_KIT].loadout : null;
  const figure = new TankFigure({ position, rotation: facing(yaw), team: kind === 'turret' ? null : team, loadout });
  figure.mountPitch = { ...figure.mountPitch, gun: 0 };
  return figure;
}

/** The battle's own models, on the places that `pieces` gives. */
export function pieceLayer({ world }: Stage, pieces: () => readonly Piece[]): Layer {
  const pool = new ModelPool();
  const beacons = new Beacons();
  const of = (...kinds: Piece['kind'][]): Piece[] => pieces().filter(({ kind }) => kinds.includes(kind));
  return {
    object: new Group().add(pool.mesh, beacons.batch.mesh),
    update(camera, shot) {
      const view: TeamView = {
        ...shot.view,
        jewels: of('jewel').map(({ team, position }) => ({
          team,
          position,
          home: position,
          carrier: null,
          returnTicks: 0,
        })),
        pads: of('pad').map(({ position }, id) => ({ id, position })),
      };
      const scene = new ModelScene(pool, camera, shot.timeS);
      pool.begin(camera.position, shot.timeS);
      addFigures(scene, of('tank', 'core', 'turret').map(figureOf), undefined);
      addJewels(scene, beacons, view);
      addPads(scene, new PadTiles(world), view);
      pool.end();
      beacons.batch.flush();
    },
    dispose() {
      pool.dispose();
      beacons.batch.dispose();
    },
  };
}
