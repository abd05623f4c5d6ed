import type { JSX } from 'preact';
import { Menu } from '../menu/menu.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { clockText } from '../wording.ts';
import { LessonList } from './lessonList.tsx';
import type { Progress } from './progress.ts';

interface Props extends Pick<Progress, 'lessons'> {
  readonly caption: string;
  readonly headline: string;
  readonly moral: string;
  readonly playedS: number;
  readonly onPlay: () => void;
  readonly onBack: () => void;
}

export function TriumphScreen({ caption, headline, moral, lessons, playedS, onPlay, onBack }: Props): JSX.Element {
  return (
    <Menu kind="triumph" label={headline} onBack={onBack}>
      <div class="sheet stack">
        <header>
          <p class="caption">
            {caption} · {clockText(playedS)}
          </p>
          <h1 class="victory">{headline}</h1>
          <p class="aside">{moral}</p>
        </header>
        <LessonList lessons={lessons} />
        <MenuButton icon="play" primary sound="start" onPress={onPlay}>
          On to a skirmish
        </MenuButton>
        <MenuButton icon="leave" sound="back" onPress={onBack}>
          Quit
        </MenuButton>
      </div>
    </Menu>
  );
}
