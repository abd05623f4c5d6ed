import { TICK_S } from '../../../src/content/units.ts';
import { distance, flatDistance, type Vec3 } from '../../../src/core/vec3.ts';
import type { Match } from '../../../src/match/match.ts';
import type { MatchEvent } from '../../../src/protocol/event.ts';
import { isDeckUnder, surfaceOverM } from '../../../src/rules/cover.ts';
import { allChassis, livingTanks } from '../../../src/sim/state.ts';

/** Two cuts farther apart than this are not of one tunnel. */
const TUNNEL_BREAK_M = 3;
/** A tank this near to a piece of deck, and with decking under it, is using it. */
const ON_DECK_M = 2.5;
const BEHIND_WALL_M = 10;

/** Notes what a match's report leaves out, tick by tick. */
export class Watch {
  /** End to end, of the longest stretch that one tank drilled under an unbroken roof. */
  longestTunnelM = 0;
  hasCrossedDeck = false;
  hasFiredFromWall = false;
  /** The first impossible thing that was seen. */
  fault: string | null = null;
  private match: Match | null = null;
  private readonly tunnels = new Map<number, { readonly mouth: Vec3; readonly face: Vec3 }>();
  private decks: Vec3[] = [];
  private walls: Vec3[] = [];

  see(match: Match, events: readonly MatchEvent[]): void {
    if (match !== this.match) this.beginRound(match);
    for (const event of events) {
      if (event.type === 'drilled') this.noteCut(match, event.tank, event.position);
      else if (event.type === 'built' && event.kind === 'wall') this.walls.push(event.position);
      else if (event.type === 'built' && event.kind !== 'prop' && event.kind !== 'pier')
        this.decks.push(event.position);
      else if (event.type === 'fired' && event.tank !== null) this.noteShot(match, event.tank);
    }
    this.hasCrossedDeck ||= livingTanks(match.state).some(({ position }) => this.isOnDeck(match, position));
    this.fault ??= faultIn(match);
  }

  private beginRound(match: Match): void {
    this.match = match;
    this.tunnels.clear();
    this.decks = [];
    this.walls = [];
  }

  private noteCut({ world }: Match, tank: number, face: Vec3): void {
    const tunnel = this.tunnels.get(tank);
    this.tunnels.delete(tank);
    if (surfaceOverM(world, face) === null) return;
    const mouth = tunnel && distance(tunnel.face, face) < TUNNEL_BREAK_M ? tunnel.mouth : face;
    this.tunnels.set(tank, { mouth, face });
    this.longestTunnelM = Math.max(this.longestTunnelM, distance(mouth, face));
  }

  private noteShot({ state }: Match, id: number): void {
    const { tank } = state.crews[id];
    if (tank?.isDugIn && this.walls.some((wall) => flatDistance(wall, tank.position) < BEHIND_WALL_M)) {
      this.hasFiredFromWall = true;
    }
  }

  private isOnDeck({ world }: Match, position: Vec3): boolean {
    return this.decks.some((deck) => distance(deck, position) < ON_DECK_M) && isDeckUnder(world, position);
  }
}

function faultIn({ state, tick }: Match): string | null {
  const when = (): string => `at ${(tick * TICK_S).toFixed(1)} s`;
  for (const { position, velocity, rotation } of allChassis(state)) {
    const sum = position.x + position.y + position.z + velocity.x + velocity.y + velocity.z + rotation.w;
    if (!Number.isFinite(sum)) return `a hull's pose is NaN ${when()}`;
    if (position.y < 0) return `a hull is below the world ${when()}`;
  }
  const isSound = livingTanks(state).every(({ health, energy, stock }) => Number.isFinite(health + energy + stock));
  return isSound ? null : `a tank's health, energy or stock is NaN ${when()}`;
}
