import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';
import type { Progress } from './progress.ts';

export function LessonList({ lessons }: Pick<Progress, 'lessons'>): JSX.Element {
  return (
    <ol class="lessons" aria-label="Lessons">
      {lessons.map(({ name, icon, state }) => (
        <li key={name} data-state={state} aria-label={`${name}: ${state}`}>
          <Icon name={state === 'done' ? 'check' : state === 'skipped' ? 'hurry' : icon} />
          <span>{name}</span>
        </li>
      ))}
    </ol>
  );
}
