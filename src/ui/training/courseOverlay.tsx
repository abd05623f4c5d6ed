import type { JSX } from 'preact';
import { PAUSE_KEYS } from '../../input/bindings.ts';
import type { Device } from '../../input/controls.ts';
import { actionLabel, keyLabel } from '../../input/keyLabels.ts';
import { Icon } from '../icon.tsx';
import { KeyCap } from '../prompt.tsx';
import { LessonList } from './lessonList.tsx';
import type { Progress } from './progress.ts';

interface Props {
  readonly progress: Progress;
  /** Shown in place of the HUD, while the camera shows the scene. */
  readonly briefing: string | null;
  readonly device: Device;
  readonly onSkip: () => void;
}

/** Over the HUD, in place of its scores. Only a finger can reach a button in battle, so others skip from the pause screen. */
export function CourseOverlay({ progress: { lessons, remark }, briefing, device, onSkip }: Props): JSX.Element {
  const isScenic = briefing !== null || lessons.every(({ state }) => state !== 'now');
  return (
    <div class="course" data-scenic={isScenic}>
      <div class="syllabus">
        <LessonList lessons={lessons} />
        {device === 'touch' ? (
          <button type="button" class="skip" onClick={onSkip}>
            Skip
          </button>
        ) : (
          <p class="skip">
            <KeyCap cap={actionLabel('pause', device) ?? keyLabel(PAUSE_KEYS[0])} /> to skip
          </p>
        )}
      </div>
      {briefing && <p class="briefing">{briefing}</p>}
      {remark && (
        <p key={remark.text} class="remark" role="status" data-tone={remark.tone}>
          <b>
            {remark.tone === 'praise' && <Icon name="check" />} {remark.text}
          </b>
          {remark.aside}
        </p>
      )}
    </div>
  );
}
