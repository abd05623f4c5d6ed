import { CylinderGeometry, Group, Mesh, MeshBasicMaterial, MeshLambertMaterial, RingGeometry } from 'three';
import { TURN } from '../../core/angle.ts';

const RADIUS_M = 4.5;
const THICKNESS_M = 0.22;
const ARCS = 4;

/** A steel disc, with arcs of light in the team's colour that show it turning. */
export class Turntable {
  readonly object = new Group();
  private readonly light = new MeshBasicMaterial();
  private readonly disc = new Mesh(
    new CylinderGeometry(RADIUS_M, RADIUS_M + 0.1, THICKNESS_M, 72).translate(0, -THICKNESS_M / 2, 0),
    new MeshLambertMaterial({ color: 0x3f444c }),
  );
  private readonly arc = new RingGeometry(RADIUS_M - 0.26, RADIUS_M - 0.16, 16, 1, 0, (0.85 * TURN) / ARCS)
    .rotateX(-TURN / 4)
    .translate(0, 0.01, 0);

  constructor() {
    this.disc.receiveShadow = true;
    this.object.add(this.disc);
    for (let arc = 0; arc < ARCS; arc++) this.object.add(new Mesh(this.arc, this.light).rotateY((arc * TURN) / ARCS));
  }

  set(yaw: number, colour: number): void {
    this.object.rotation.y = yaw;
    this.light.color.set(colour).multiplyScalar(2);
  }

  dispose(): void {
    for (const held of [this.light, this.arc, this.disc.geometry, this.disc.material]) held.dispose();
  }
}
