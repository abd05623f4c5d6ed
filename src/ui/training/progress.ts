import type { IconName } from '../icon.tsx';

/** A passing word on what has just happened. */
export interface Remark {
  readonly tone: 'praise' | 'setback';
  readonly text: string;
  readonly aside?: string;
}

export interface Progress {
  readonly lessons: readonly {
    readonly name: string;
    readonly icon: IconName;
    readonly state: 'done' | 'skipped' | 'now' | 'ahead';
  }[];
  readonly remark: Remark | null;
}
