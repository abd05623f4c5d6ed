import { Group } from 'three';
import { teamColour } from '../../content/teams.ts';
import { smoothstep } from '../../core/scalar.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { CrewView, TankView, TeamView } from '../../protocol/view.ts';
import { borePath } from '../../rules/digging.ts';
import { tankCentre } from '../../rules/tankGeometry.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { LocalSight } from '../localSight.ts';
import { BuildGhost } from './buildGhost.ts';
import { drawDangerLine, drawLethalRing } from './chargeGuide.ts';
import { drawBore, drawWayOut, PATH_M } from './drillGuide.ts';
import { Echoes } from './echoes.ts';
import { drawLob } from './lobGuide.ts';
import { IN_THE_WORLD, Pen, THROUGH_GROUND } from './pen.ts';
import { drapedRing, levelRing } from './rings.ts';
import { SurfaceChart } from './surfaceChart.ts';
import { drawTremor } from './tremorGuide.ts';
import { drawBlow, drawOutline, drawXRay } from './xRay.ts';

/** The x-ray comes up as the tank's middle goes from the first depth to the second. */
const X_RAY_DEPTH_M = [2.5, 4.5] as const;
const SUNKEN_INK = { width: 0.004, opacity: 0.8 };

/** What a player is about to do, and what its crew knows but can't see, drawn into the world. */
export class Guides {
  readonly object = new Group();
  private readonly pen = new Pen(IN_THE_WORLD);
  private readonly xRayPen = new Pen(THROUGH_GROUND);
  private readonly ghost = new BuildGhost();
  private readonly echoes = new Echoes();
  private readonly chart: SurfaceChart;

  constructor(private readonly world: VoxelWorld) {
    this.chart = new SurfaceChart(world);
    this.object.add(...this.pen.meshes, ...this.xRayPen.meshes, this.ghost.mesh);
  }

  play(event: MatchEvent, timeS: number): void {
    this.echoes.hear(event, timeS);
  }

  /** A dead player has no guides. */
  update(sights: readonly LocalSight[], timeS: number): void {
    this.ghost.show(sights.find(({ ghost }) => ghost)?.ghost ?? null, this.pen, timeS);
    for (const sight of sights) {
      const { view, blow } = sight;
      if (blow) drawBlow(this.xRayPen, blow);
      const tank = view.tanks.find(({ id }) => id === sight.tank);
      const crew = view.crews.find(({ id }) => id === sight.tank);
      if (!tank || !crew) continue;
      this.drawWeapon(sight, view, tank, crew, timeS);
      this.drawSensed(sight, view, tank, crew, timeS);
    }
    this.pen.flush();
    this.xRayPen.flush();
  }

  dispose(): void {
    this.pen.dispose();
    this.xRayPen.dispose();
    this.ghost.dispose();
  }

  private drawWeapon({ shot }: LocalSight, view: TeamView, tank: TankView, crew: CrewView, timeS: number): void {
    const { pen, world } = this;
    const placed = view.devices.find(({ kind, by }) => kind === 'charge' && by === tank.id);
    // With a charge out or none loaded, Fire tosses nothing.
    const isSpent = crew.charge !== 'none' || crew.reloadTicks[crew.loadout.weapons.indexOf('charge')] > 0;
    const aimed = isSpent && tank.weapon === 'charge' ? null : shot;
    if (aimed) drawLob(pen, this.xRayPen, world, aimed, tank.weapon, timeS);
    const charge = placed?.position ?? (tank.weapon === 'charge' ? aimed?.impact?.point : undefined);
    if (charge) drawLethalRing(this.xRayPen, world, view, charge, timeS);
    if (placed) drawDangerLine(pen, world, tank, placed.position);
  }

  private drawSensed(sight: LocalSight, view: TeamView, tank: TankView, crew: CrewView, timeS: number): void {
    const { pen, xRayPen, chart } = this;
    // From overhead the surface is in plain view, and it is the tank that has to be shown through the ground.
    const strength = sight.isOverhead
      ? 0
      : smoothstep(...X_RAY_DEPTH_M, crew.depthM - (tankCentre(tank).y - tank.position.y));
    if (strength > 0) {
      drawXRay(xRayPen, chart, view, tank, strength);
      this.echoes.draw(xRayPen, chart, tank.id, timeS);
    }
    // The camera stays above water, from where a tank in the deep can't be seen.
    const isHidden = crew.drowning || (sight.isOverhead && crew.depthM > 0);
    if (isHidden && strength === 0) drawOutline(xRayPen, tank, { ...SUNKEN_INK, colour: teamColour(tank.team) });
    const onSurface = (centre: Vec3, radiusM: number): Vec3[] => drapedRing(this.world, chart.over(centre), radiusM);
    for (const tremor of view.tremors) {
      if (strength > 0) drawTremor(xRayPen, tremor, levelRing, view.tick, timeS);
      else drawTremor(pen, tremor, onSurface, view.tick, timeS);
    }
    if (sight.digPitch === null) return;
    const path = borePath(tank, crew, sight.digPitch, PATH_M, 1);
    drawBore(sight.isOverhead ? xRayPen : pen, path, timeS);
    if (strength > 0) drawWayOut(xRayPen, chart, path, strength);
  }
}
