import type { JSX } from 'preact';
import type { TournamentSave } from '../../formats/tournamentSave.ts';
import { Menu } from '../menu/menu.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { Notice } from '../menu/menuPage.tsx';

export function progressLine({ tournament: { played, rounds } }: TournamentSave): string {
  return `Round ${played + 1} of ${rounds}`;
}

interface Props {
  /** One of these two is there. */
  readonly save: TournamentSave | null;
  readonly refusal: string | null;
  onContinue(): void;
  onReplace(): void;
  onUnsaved(): void;
  onBack(): void;
}

/** Asked before a new tournament takes the place of a saved one. The primary answer loses nothing. */
export function SavedQuestion({ save, refusal, onContinue, onReplace, onUnsaved, onBack }: Props): JSX.Element {
  return (
    <Menu kind="veil" label="Saved tournament" onBack={onBack}>
      <div class="sheet stack fault">
        <h1>{save ? 'A tournament is saved' : 'Tournament'}</h1>
        <Notice text={refusal} />
        {save && (
          <MenuButton icon="next" primary note={`${progressLine(save)} · ${save.mapName}`} onPress={onContinue}>
            Continue
          </MenuButton>
        )}
        <MenuButton icon="trophy" note="The saved one is lost" onPress={onReplace}>
          Start a new one
        </MenuButton>
        <MenuButton icon="play" primary={!save} note="The saved one is kept" onPress={onUnsaved}>
          Play without saving
        </MenuButton>
        <MenuButton icon="back" sound="back" onPress={onBack}>
          Back
        </MenuButton>
      </div>
    </Menu>
  );
}
