import { type Contestant, ranking, type Tournament } from '../../rules/tournament.ts';

export interface Placed extends Contestant {
  readonly id: number;
  /** From 1. Those whom nothing parts share one. */
  readonly place: number;
}

/** A team, or a tank that fights for itself. */
interface Side {
  readonly team: number;
  readonly name: string;
  readonly points: number;
  readonly place: number;
  /** Best first. */
  readonly members: readonly Placed[];
}

function placed(tournament: Tournament): Placed[] {
  const rows = ranking(tournament).map((id) => ({ ...tournament.contestants[id], id }));
  const record = ({ points, wins, deaths }: Contestant): string => `${points} ${wins} ${deaths}`;
  return rows.map((row) => ({ ...row, place: 1 + rows.findIndex((other) => record(other) === record(row)) }));
}

export function hasTeams({ contestants }: Tournament): boolean {
  return new Set(contestants.map(({ team }) => team)).size < contestants.length;
}

/** Best first. Teams rank as tanks do, by the sum of their tanks' points and deaths. */
export function sidesOf(tournament: Tournament): Side[] {
  const rows = placed(tournament);
  const teams = [...new Set(rows.map(({ team }) => team))].map((team) => rows.filter((row) => row.team === team));
  const contestants = teams.map((members) => ({
    ...members[0],
    name: hasTeams(tournament) ? `Team ${members[0].team + 1}` : members[0].name,
    points: members.reduce((sum, { points }) => sum + points, 0),
    deaths: members.reduce((sum, { deaths }) => sum + deaths, 0),
  }));
  return placed({ ...tournament, contestants }).map(({ id, team, name, points, place }) => ({
    team,
    name,
    points,
    place,
    members: teams[id],
  }));
}

export function isPlayers({ members }: Side): boolean {
  return members.some(({ skill }) => skill === null);
}

/** Such as "You win" or "Team 2 wins". */
export function winsLine({ name }: Side, what: string): string {
  return `${name} ${name === 'You' ? 'win' : 'wins'} ${what}`;
}
