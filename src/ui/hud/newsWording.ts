import { WEAPONS } from '../../content/weapons.ts';
import type { CrateContents } from '../../protocol/view.ts';
import type { IconName } from '../icon.tsx';
import type { News } from './modeState.ts';

interface NewsWording {
  readonly icon: IconName;
  readonly text: string;
  readonly isBad: boolean;
}

export function crateName(contents: CrateContents): string {
  return contents === 'repair' ? 'Repairs' : contents === 'supplies' ? 'Supplies' : WEAPONS[contents].name;
}

function jewelLine({ kind, isOurs, by }: Extract<News, { isOurs: boolean }>): string {
  const jewel = isOurs ? 'our jewel' : 'their jewel';
  switch (kind) {
    case 'taken':
      return by ? `${by} has ${jewel}` : `You have ${jewel}`;
    case 'dropped':
      return `${by ?? 'You'} dropped ${jewel}`;
    case 'captured':
      return `${by ?? 'You'} captured ${jewel}`;
    case 'returned':
      return isOurs ? 'Our jewel is home' : 'Their jewel is home';
  }
}

export function newsWording(news: News): NewsWording {
  if (news.kind === 'crate') return { icon: news.contents, text: `${crateName(news.contents)} found`, isBad: false };
  if ('isOurs' in news) {
    const isLoss = news.kind === 'taken' || news.kind === 'captured';
    return { icon: 'jewel', text: jewelLine(news), isBad: isLoss === news.isOurs };
  }
  if (news.kind === 'tide') return { icon: 'tide', text: 'The tide is rising: get to high ground', isBad: true };
  return { icon: 'core', text: 'Our core is under attack', isBad: true };
}
