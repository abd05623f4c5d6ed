import { SENTRIES } from '../../content/fixtures.ts';
import { JEWELS } from '../../content/objectives.ts';
import { TREMORS } from '../../content/sensing.ts';
import { VOXEL_M } from '../../content/units.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { headingOf } from '../../core/pose.ts';
import { flatDistance, subtract, type Vec3, yawOf } from '../../core/vec3.ts';
import type { TremorView } from '../../protocol/view.ts';
import { teamCss } from '../wording.ts';
import type { MapReading } from './feed.ts';
import type { Painter } from './instrumentCanvas.tsx';
import {
  coreSymbol,
  crateSymbol,
  deviceSymbol,
  jewelSymbol,
  lurkerSymbol,
  padSymbol,
  sentrySymbol,
  TREMOR_INKS,
  tankSymbol,
  tremorSymbol,
} from './mapSymbols.ts';
import { fill, INKS, type Pen, placed, stroke, traceCircle, traceLine } from './pen.ts';
import { ReliefPlate } from './reliefPlate.ts';

const UPWARD = -Math.PI / 2;

/** The round map about the tank, turned so that the look points up. */
export class MinimapPainter implements Painter<MapReading> {
  private ground: ReliefPlate | null = null;

  paint(pen: Pen, reading: MapReading, widthPx: number): void {
    this.ground ??= new ReliefPlate(reading.relief);
    pen.translate(widthPx / 2, widthPx / 2);
    new Dial(pen, reading, widthPx / 2).draw(this.ground.patternAt(reading.view.tick, pen));
  }
}

/** One picture of the map, with the origin at its middle. */
class Dial {
  private readonly pxPerM: number;
  /** The radius of a symbol. */
  private readonly unitPx: number;

  constructor(
    private readonly pen: Pen,
    private readonly reading: MapReading,
    private readonly radiusPx: number,
  ) {
    this.pxPerM = radiusPx / reading.rangeM;
    this.unitPx = 2.4 + radiusPx / 30;
  }

  draw(ground: CanvasPattern): void {
    const { pen } = this;
    const { view, own, isAlive, rings } = this.reading;
    this.ground(ground);
    if (isAlive) this.sightLines();
    for (const sentry of view.sentries) this.fieldOfFire(sentry.position, headingOf(sentry));
    for (const { centre, radiusM } of rings) this.area(centre, radiusM, INKS.danger, []);
    for (const { position } of view.pads) this.symbol(position, null, true, () => padSymbol(pen));
    for (const { position, kind, team } of view.devices) {
      this.symbol(position, null, false, () => deviceSymbol(pen, kind, team === own.team ? INKS.accent : INKS.danger));
    }
    for (const sentry of view.sentries) {
      const colour = sentry.target === own.id ? INKS.danger : INKS.sentry;
      this.symbol(sentry.position, headingOf(sentry) + sentry.turretYaw, false, () => sentrySymbol(pen, colour));
    }
    for (const { position, isBuried } of view.crates)
      this.symbol(position, null, true, () => crateSymbol(pen, isBuried));
    for (const { position, team } of view.cores)
      this.symbol(position, null, true, () => coreSymbol(pen, teamCss(team)));
    for (const { home, team } of view.jewels) this.area(home, JEWELS.homeM, teamCss(team), []);
    for (const tremor of view.tremors) this.tremor(tremor);
    for (const tank of view.tanks) {
      if (!tank.seen || tank.id === own.id) continue;
      this.symbol(tank.position, headingOf(tank), true, () => tankSymbol(pen, teamCss(tank.team)));
    }
    for (const { position, team } of view.jewels)
      this.symbol(position, null, true, () => jewelSymbol(pen, teamCss(team)));
    if (isAlive) this.symbol(own.position, headingOf(own), true, () => tankSymbol(pen, teamCss(own.team), INKS.paper));
  }

  private ground(pattern: CanvasPattern): void {
    const { pen } = this;
    const { own, lookYaw, isSapping, relief } = this.reading;
    placed(pen, 0, 0, lookYaw + Math.PI, this.pxPerM * VOXEL_M, () => {
      pen.translate(-own.position.x / VOXEL_M, -own.position.z / VOXEL_M);
      pen.fillStyle = pattern;
      pen.fillRect(relief.corner.x, relief.corner.y, relief.width, relief.height);
    });
    if (!isSapping) return;
    traceCircle(pen, 0, 0, this.radiusPx);
    fill(pen, INKS.ink, 0.2);
  }

  private sightLines(): void {
    const { pen, radiusPx } = this;
    const { own, lookYaw, halfViewAngle, isSapping } = this.reading;
    const glow = pen.createRadialGradient(0, 0, 0, 0, 0, radiusPx);
    glow.addColorStop(0, `${INKS.paper}60`);
    glow.addColorStop(1, `${INKS.paper}08`);
    this.traceFan(0, 0, radiusPx, 0, halfViewAngle);
    pen.fillStyle = glow;
    pen.fill();
    if (!isSapping) return;
    placed(pen, 0, 0, lookYaw - headingOf(own), 1, () => {
      traceLine(pen, [0, 0, 0, -radiusPx]);
      stroke(pen, `${INKS.ink}90`, 3);
      stroke(pen, INKS.accent, 1.5, [4, 3]);
    });
  }

  private fieldOfFire(position: Vec3, yaw: number): void {
    const { x, y } = this.place(position);
    this.traceFan(x, y, WEAPONS.sentry.maxRangeM * this.pxPerM, this.reading.lookYaw - yaw, SENTRIES.arc);
    fill(this.pen, INKS.danger, 0.14);
    stroke(this.pen, `${INKS.danger}70`, 1);
  }

  private tremor({ position, radiusM, kind, tick }: TremorView): void {
    const { pen } = this;
    pen.globalAlpha = Math.max(0, 1 - (0.6 * (this.reading.view.tick - tick)) / TREMORS.lingerTicks);
    this.area(position, radiusM, TREMOR_INKS[kind], [3, 3]);
    this.symbol(position, null, true, () =>
      kind === 'lurker' ? lurkerSymbol(pen) : tremorSymbol(pen, TREMOR_INKS[kind]),
    );
    pen.globalAlpha = 1;
  }

  private area(centre: Vec3, radiusM: number, colour: string, dashes: number[]): void {
    const { x, y } = this.place(centre);
    traceCircle(this.pen, x, y, radiusM * this.pxPerM);
    fill(this.pen, colour, 0.25);
    stroke(this.pen, `${INKS.ink}80`, 3);
    stroke(this.pen, colour, 1.5, dashes);
  }

  /** Without a yaw it stays upright. Out of range it is either left out, or kept small on the rim. */
  private symbol(position: Vec3, yaw: number | null, keepsToRim: boolean, draw: () => void): void {
    const { x, y } = this.place(position);
    const inward = Math.min(1, (this.radiusPx - 1.2 * this.unitPx) / Math.hypot(x, y));
    if (inward < 1 && !keepsToRim) return;
    const angle = yaw === null ? 0 : this.reading.lookYaw - yaw;
    placed(this.pen, x * inward, y * inward, angle, this.unitPx * (inward < 1 ? 0.72 : 1), draw);
  }

  private place(point: Vec3): { x: number; y: number } {
    const { own, lookYaw } = this.reading;
    const bearing = lookYaw - yawOf(subtract(point, own.position));
    const distancePx = flatDistance(point, own.position) * this.pxPerM;
    return { x: distancePx * Math.sin(bearing), y: -distancePx * Math.cos(bearing) };
  }

  private traceFan(x: number, y: number, radiusPx: number, angle: number, halfAngle: number): void {
    traceLine(this.pen, [x, y]);
    this.pen.arc(x, y, radiusPx, UPWARD + angle - halfAngle, UPWARD + angle + halfAngle);
    this.pen.closePath();
  }
}
