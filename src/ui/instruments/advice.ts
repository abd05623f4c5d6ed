import type { Approach, Section } from './feed.ts';

interface Advice {
  readonly tone: 'water' | 'danger' | 'plain' | 'good';
  readonly text: string;
}

/** Nearer to the section's plane than this counts as in it. */
const IN_LINE_M = 1.5;

export function sideText(leftM: number): string {
  return Math.abs(leftM) < IN_LINE_M
    ? 'in line'
    : `${leftM > 0 ? 'left' : 'right'} by ${Math.round(Math.abs(leftM))} m`;
}

function approachAdvice({ target, verdict }: Approach, depthM: number): Advice {
  if (verdict === 'beneath') return { tone: 'good', text: 'Target overhead: charge the roof' };
  const steps = {
    tooShallow: 'dig deeper',
    // Every way in starts with a path that would end too deep.
    tooDeep: depthM > 0 ? 'path too deep' : 'dig in, then level out',
    wide: target.leftM > 0 ? 'steer left' : 'steer right',
    onCourse: 'on course',
  };
  const where = target.aheadM < 1 ? 'alongside' : `in ${Math.round(target.aheadM)} m`;
  return { tone: verdict === 'onCourse' ? 'good' : 'plain', text: `Target ${where}: ${steps[verdict]}` };
}

/** The one thing that a sapper most needs to know now. */
export function adviceOn({ breach, charge, approach, isDigging, depthM }: Section): Advice | null {
  if (charge?.reachesOwnTank) return { tone: 'danger', text: 'Within the blast' };
  // Aiming a charge at the roof tilts the path too, and that is no cause for alarm.
  const isLayingCharge = !isDigging && (charge !== null || approach?.verdict === 'beneath');
  if (breach && !isLayingCharge) {
    const metres = Math.floor(breach.distanceM);
    return { tone: 'water', text: metres < 1 ? 'Water at the drill' : `Water in ${metres} m` };
  }
  if (charge) return { tone: 'good', text: 'Clear of the blast' };
  return approach && approachAdvice(approach, depthM);
}
