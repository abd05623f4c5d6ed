import type { JSX } from 'preact';
import { RANDOM_SIDES, type RandomSide } from '../../content/maps.ts';
import { MAX_BOTS, MODES, SKILL_IDS, type SkillId } from '../../content/modes.ts';
import { ROUND_COUNTS, SKILL_NAMES, TEAM_COUNTS } from '../../content/setup.ts';
import { VOXEL_M } from '../../content/units.ts';
import { AutoButton, Choice, Slider, Stepper } from '../menu/fields.tsx';
import { Panel } from '../menu/menuPage.tsx';
import { CameraChoice } from '../screens/settingsScreen.tsx';
import { clockText } from '../wording.ts';
import {
  type BattleChoices,
  botCountOf,
  chosenMap,
  hasChoiceOfSize,
  sideOf,
  skillsOf,
  teamCountOf,
} from './battleChoices.ts';

const SKILL_OPTIONS = { ...SKILL_NAMES, mixed: 'Mixed' };
const ROUND_OPTIONS = Object.fromEntries(ROUND_COUNTS.map((count) => [count, `${count}`]));
const SIZE_OPTIONS = Object.fromEntries(RANDOM_SIDES.map((side) => [side, `${side * VOXEL_M} m`]));
const SIDE_OPTIONS = { rivals: 'Rivals', allies: 'Allies' };
/** The prefix keeps the order: keys that are whole numbers would come first. */
const teamKey = (count: number | null): string => `teams${count ?? ''}`;
const TEAM_OPTIONS = Object.fromEntries([null, ...TEAM_COUNTS].map((count) => [teamKey(count), `${count ?? 'None'}`]));

interface Props {
  readonly choices: BattleChoices;
  readonly onChange: (change: Partial<BattleChoices>) => void;
}

export function RulesPanel({ choices, onChange }: Props): JSX.Element {
  const hour = choices.hour ?? chosenMap(choices).hour;
  const skills = skillsOf(choices);
  const chooseTeams = (key: string): void => {
    const teams = TEAM_COUNTS.find((count) => teamKey(count) === key) ?? null;
    onChange({ teams, areAllies: choices.areAllies && teams !== null });
  };
  return (
    <Panel title="Battle" kind="rules">
      {hasChoiceOfSize(choices) && (
        <Choice<string>
          label="Size"
          options={SIZE_OPTIONS}
          value={`${sideOf(choices)}`}
          onChange={(id) => onChange({ side: Number(id) as RandomSide })}
        />
      )}
      <Slider
        label="Hour"
        kind="daylight"
        value={hour}
        max={24}
        step={0.5}
        text={clockText(Math.round(hour * 60))}
        onChange={(to) => onChange({ hour: to })}
      >
        <AutoButton
          label="the map’s best hour"
          value={choices.hour === null}
          onChange={(isAuto) => onChange({ hour: isAuto ? null : hour })}
        />
      </Slider>
      {choices.mode === 'tournament' && (
        <Choice
          label="Rounds"
          options={ROUND_OPTIONS}
          value={`${choices.rounds}`}
          onChange={(id) => onChange({ rounds: Number(id) })}
        />
      )}
      <Stepper label="Bots" value={botCountOf(choices)} max={MAX_BOTS} onChange={(bots) => onChange({ bots })} />
      <Choice<SkillId | 'mixed'>
        label="Skill"
        options={SKILL_OPTIONS}
        value={skills.length > 1 ? 'mixed' : skills[0]}
        onChange={(id) => onChange({ skills: id === 'mixed' ? SKILL_IDS : [id] })}
      />
      {MODES[choices.mode].sides === 'own' && (
        <Choice label="Teams" options={TEAM_OPTIONS} value={teamKey(teamCountOf(choices))} onChange={chooseTeams} />
      )}
      {choices.players.length > 1 && (
        <Choice
          label="Players"
          options={SIDE_OPTIONS}
          value={choices.areAllies ? 'allies' : 'rivals'}
          onChange={(id) => onChange({ areAllies: id === 'allies' })}
        />
      )}
      <CameraChoice />
    </Panel>
  );
}
