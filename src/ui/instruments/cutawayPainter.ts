import { DRILL } from '../../content/earthworks.ts';
import { PADS } from '../../content/fixtures.ts';
import { CUTAWAY } from '../../content/instruments.ts';
import { VOXEL_M } from '../../content/units.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { clamp } from '../../core/scalar.ts';
import { teamCss } from '../wording.ts';
import { sideText } from './advice.ts';
import type { Approach, PlacedCharge, Section, Sighting, Spot } from './feed.ts';
import type { Painter } from './instrumentCanvas.tsx';
import { deviceSymbol, padSymbol, TREMOR_INKS, tremorSymbol } from './mapSymbols.ts';
import { fill, fillEdged, INKS, label, type Pen, Plate, placed, stroke, traceCircle, traceLine } from './pen.ts';

const WIDTH_M = CUTAWAY.behindM + CUTAWAY.aheadM;
/** Outlines in metres, facing right, from the ground under their middle. Up is negative. */
const TANK = [
  -2.6, 0, -3.25, -0.8, -3.1, -1.7, -1.6, -1.7, -1.4, -2.6, 0.9, -2.6, 1.2, -2.3, 4, -2.3, 4, -2, 1.3, -2, 1.3, -1.7,
  2.6, -1.7, 3.25, -0.8, 2.6, 0,
];
const SENTRY = [-3.2, 0, -2.5, -1.7, -1.3, -1.7, -1, -2.7, 1, -2.7, 1.3, -1.7, 2.5, -1.7, 3.2, 0];
const LABEL_RISE_M = 4.6;
/** The guide line follows the mean of the surface over this many columns either side. */
const GUIDE_SMOOTHING = 3;

/** The side section. It draws in metres: x is ahead, and y is the height, negated. */
export class CutawayPainter implements Painter<Section> {
  private readonly plate = new Plate();

  paint(pen: Pen, section: Section, widthPx: number): void {
    const { ground, corner, surfaceM, tank, sightings, approach, charge } = section;
    const pxPerM = widthPx / WIDTH_M;
    const write = writerFor(pen, section, pxPerM);
    pen.scale(pxPerM, pxPerM);
    pen.translate(CUTAWAY.behindM, section.topM);
    this.plate.take(ground);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.plate.canvas, corner.aheadM, -corner.heightM, ground.width * VOXEL_M, ground.height * VOXEL_M);
    drawSurface(pen, section);
    if (charge) drawCharge(pen, charge);
    if (!charge || section.isDigging) drawPath(pen, section);
    for (const sighting of sightings) drawSighting(pen, sighting);
    if (!charge && approach?.roof) drawPlumbLine(pen, approach, write);
    else
      write(
        `${CUTAWAY.guideRoofM} m roof`,
        CUTAWAY.aheadM,
        surfaceM[surfaceM.length - 1] - CUTAWAY.guideRoofM,
        INKS.good,
      );
    placed(pen, 0, -tank.heightM, -tank.pitch, 1, () => {
      traceLine(pen, TANK);
      fillEdged(pen, teamCss(tank.team), 0.2, INKS.paper);
    });
    labelSightings(section, write);
  }
}

type Writer = (text: string, aheadM: number, heightM: number, colour: string) => void;

/** It keeps each label inside the section, and leaves out one that would cover the tank or an earlier one. */
function writerFor(pen: Pen, { topM, tank }: Section, pxPerM: number): Writer {
  const textPx = 7 + pxPerM;
  const lineM = textPx / pxPerM;
  const taken = [{ x: 0, y: tank.heightM + 1, halfM: 3 }];
  return (text, aheadM, heightM, colour) => {
    const halfM = 1 + text.length * lineM * 0.23;
    const x = clamp(aheadM, halfM - CUTAWAY.behindM, CUTAWAY.aheadM - halfM);
    const y = clamp(heightM, topM - CUTAWAY.heightM + 6, topM - 2);
    if (taken.some((other) => Math.abs(other.x - x) < other.halfM + halfM && Math.abs(other.y - y) < lineM)) return;
    taken.push({ x, y, halfM });
    placed(pen, x, -y, 0, 1 / pxPerM, () => label(pen, text, 0, 0, textPx, colour));
  };
}

function pointsOf(spots: readonly Spot[], raisedM = 0): number[] {
  return spots.flatMap(({ aheadM, heightM }) => [aheadM, -heightM - raisedM]);
}

function drawSurface(pen: Pen, { corner, surfaceM }: Section): void {
  const spots = surfaceM.map((heightM, column) => ({ aheadM: corner.aheadM + (column + 0.5) * VOXEL_M, heightM }));
  traceLine(pen, pointsOf(spots));
  stroke(pen, `${INKS.paper}d0`, 0.22);
  const guide: number[] = [];
  for (let column = GUIDE_SMOOTHING; column < spots.length - GUIDE_SMOOTHING; column += GUIDE_SMOOTHING) {
    if (spots[column].aheadM < 0) continue;
    const near = surfaceM.slice(column - GUIDE_SMOOTHING, column + GUIDE_SMOOTHING + 1);
    guide.push(spots[column].aheadM, CUTAWAY.guideRoofM - near.reduce((sum, each) => sum + each) / near.length);
  }
  traceLine(pen, guide);
  stroke(pen, `${INKS.good}c0`, 0.22, [0.4, 0.6]);
}

function outlineBore(pen: Pen, floor: readonly Spot[], colour: string): void {
  for (const raisedM of [0, DRILL.boreHeightM]) {
    traceLine(pen, pointsOf(floor, raisedM));
    stroke(pen, `${INKS.ink}70`, 0.6);
    stroke(pen, colour, 0.28, [1.2, 0.7]);
  }
}

function drawPath(pen: Pen, { path, breach, isDigging }: Section): void {
  const wetFrom = breach ? path.findIndex(({ aheadM }) => aheadM >= breach.aheadM) : path.length;
  pen.globalAlpha = isDigging ? 1 : 0.8;
  const dry = path.slice(0, wetFrom + 1);
  traceLine(pen, [...pointsOf(dry), ...pointsOf(dry.toReversed(), DRILL.boreHeightM)]);
  fill(pen, INKS.ink, 0.35);
  fill(pen, INKS.accent, 0.2);
  outlineBore(pen, dry, INKS.accent);
  outlineBore(pen, path.slice(wetFrom), INKS.danger);
  pen.globalAlpha = 1;
  if (!breach) return;
  placed(pen, breach.aheadM + 2, -breach.heightM - DRILL.boreHeightM / 2, 0, 0.85, () => {
    traceCircle(pen, 0, 0, 2.4);
    fillEdged(pen, INKS.ink, 0.3, INKS.danger);
    traceLine(pen, [0, -1.7]);
    pen.arc(0, 0.45, 1.1, -0.55, Math.PI + 0.55);
    fill(pen, INKS.water);
  });
}

function drawSighting(pen: Pen, { kind, team, aheadM, heightM, leftM, errorM }: Sighting): void {
  placed(pen, aheadM, -heightM, 0, 1, () => {
    pen.globalAlpha = 1 - (0.55 * Math.abs(leftM)) / CUTAWAY.sideM;
    if (kind === 'pad') {
      traceLine(pen, [-PADS.radiusM, 0, PADS.radiusM, 0]);
      stroke(pen, INKS.good, 0.7);
      placed(pen, 0, 0, 0, 1.2, () => padSymbol(pen));
    } else if (kind === 'tank' || kind === 'sentry') {
      traceLine(pen, kind === 'tank' ? TANK : SENTRY);
      fillEdged(pen, team === null ? INKS.sentry : teamCss(team), 0.25);
    } else {
      pen.beginPath();
      pen.roundRect(-errorM - 2, -3, 2 * errorM + 4, 3, 1.5);
      fill(pen, TREMOR_INKS[kind], 0.3);
      stroke(pen, TREMOR_INKS[kind], 0.2, [0.5, 0.5]);
      placed(pen, 0, -1.5, 0, 1.2, () => tremorSymbol(pen, TREMOR_INKS[kind]));
    }
  });
}

/** The target's comes first. */
function labelSightings({ sightings, approach, topM }: Section, write: Writer): void {
  for (const sighting of approach ? [approach.target, ...sightings.toReversed()] : sightings.toReversed()) {
    const { aheadM, heightM, leftM } = sighting;
    // The readouts take the top left.
    const hasRoomAbove = heightM + LABEL_RISE_M < topM - (aheadM < WIDTH_M / 2 ? 5 : 2);
    write(sideText(leftM), aheadM, heightM + (hasRoomAbove ? LABEL_RISE_M : -2), INKS.paper);
  }
}

function drawPlumbLine(pen: Pen, { target, roof, verdict }: Approach, write: Writer): void {
  if (!roof) return;
  const colour = verdict === 'tooDeep' || verdict === 'tooShallow' ? INKS.paper : INKS.good;
  const [x, top, bottom] = [target.aheadM, -roof.heightM - roof.thicknessM, -roof.heightM];
  traceLine(pen, [x - 0.8, top, x + 0.8, top, x, top, x, bottom, x - 0.8, bottom, x + 0.8, bottom]);
  stroke(pen, INKS.ink, 0.7);
  stroke(pen, colour, 0.3);
  const sideM = x > CUTAWAY.aheadM - 10 ? -4.2 : 4.2;
  write(`${roof.thicknessM.toFixed(1)} m`, x + sideM, roof.heightM + roof.thicknessM / 2, colour);
}

function drawCharge(pen: Pen, { aheadM, heightM, kills, armed }: PlacedCharge): void {
  traceCircle(pen, aheadM, -heightM, WEAPONS.charge.blast.reachM);
  fill(pen, INKS.danger, 0.16);
  stroke(pen, INKS.danger, 0.22, [0.7, 0.7]);
  if (kills) {
    traceLine(pen, [aheadM, -heightM, aheadM - kills.radiusM, -kills.heightM, aheadM + kills.radiusM, -kills.heightM]);
    pen.closePath();
    fill(pen, INKS.danger, 0.5);
    stroke(pen, INKS.danger, 0.3);
  }
  placed(pen, aheadM, -heightM, 0, 1.5, () => deviceSymbol(pen, 'charge', armed ? INKS.accent : INKS.paper));
}
