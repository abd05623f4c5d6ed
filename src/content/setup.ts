import type { ModeId, SkillId } from './modes.ts';

export const SKILL_NAMES: Readonly<Record<SkillId, string>> = {
  recruit: 'Recruit',
  regular: 'Regular',
  veteran: 'Veteran',
  ace: 'Ace',
};

/** The bots' skill where none is chosen. With allies at your side, recruits would be too easy. */
export const USUAL_SKILLS: Readonly<Record<ModeId, SkillId>> = {
  skirmish: 'recruit',
  teams: 'regular',
  tournament: 'recruit',
  siege: 'regular',
  capture: 'regular',
  sandbox: 'recruit',
  debut: 'recruit',
  training: 'recruit',
  range: 'recruit',
};

/** The lengths of tournament on offer. */
export const ROUND_COUNTS = [3, 6, 9] as const;

export const TEAM_COUNTS = [2, 3, 4] as const;

/** The bot battle behind the title. It rests after this long without a touch, a key or the mouse. */
export const TITLE_BATTLE = { bots: 6, skills: ['veteran', 'regular'], restAfterS: 60 } as const;
