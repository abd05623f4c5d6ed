import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';

export function Money({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="money">
      <Icon name="money" />
      {amount.toLocaleString('en')}
    </span>
  );
}
