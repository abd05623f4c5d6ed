import type { Entrant } from '../../protocol/setup.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { Combatant, ScoreRow } from '../../ui/hud/hudState.ts';

/** The roster as one player sees it, by tank id. */
export function combatantsFor(roster: readonly Entrant[], selfId: number): Combatant[] {
  return roster.map(({ name, team, personality }, id) => ({ id, name, team, personality, isSelf: id === selfId }));
}

/** Best first. Equal scores share a rank. */
export function scoreRows({ standings }: TeamView, combatants: readonly Combatant[]): ScoreRow[] {
  return standings.map((standing) => ({
    ...combatants[standing.id],
    ...standing,
    rank: 1 + standings.findIndex(({ score }) => score === standing.score),
  }));
}

/** The first rows, with the player's own in place of the last if it isn't among them. */
export function leadingRows(rows: readonly ScoreRow[], count: number): ScoreRow[] {
  const selfIndex = rows.findIndex(({ isSelf }) => isSelf);
  return selfIndex < count ? rows.slice(0, count) : [...rows.slice(0, count - 1), rows[selfIndex]];
}
