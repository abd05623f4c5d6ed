import type { Device } from '../../input/controls.ts';
import type { Prompted } from '../prompt.tsx';
import { REFUSALS } from '../wording.ts';
import type { Hint, Situation, Tip } from './hudState.ts';

export interface HintWording {
  readonly controls?: readonly Prompted[];
  readonly text: string;
  readonly aside?: string;
  /** An `alarm` must be acted on at once, and a `chance` is worth a kill. */
  readonly tone?: 'warning' | 'alarm' | 'chance';
}

const WORDINGS: Readonly<Record<Tip | Situation, HintWording>> = {
  drowning: { tone: 'alarm', text: 'Drowning! Get to shallow water' },
  givingWay: { tone: 'alarm', text: 'It’s giving way! Drive off' },
  undermined: { tone: 'alarm', text: 'Something is under you! Move' },
  creaking: { tone: 'warning', text: 'Creaking', aside: 'this span barely bears you' },
  stuck: { controls: ['dig'], text: 'Dig your way through' },
  inPit: { controls: ['forward', 'dig'], text: 'Forward and Dig climbs out' },
  leavingPit: { controls: ['forward', 'dig'], text: 'Climbing out', aside: 'keep going' },
  layingSlabs: { controls: ['build'], text: 'Laying slabs', aside: 'they slope with your look' },
  lastSlabs: { tone: 'alarm', text: 'Your earth is running out!', aside: 'the slabs end with it' },

  pickSlope: { controls: ['aimDown'], text: 'Look down to tunnel under' },
  levelOut: { controls: ['aimUp'], text: 'Level out here', aside: 'the right depth for a charge' },
  drillSlowly: { controls: ['dig'], text: 'Dig alone creeps', aside: 'a slow drill is quieter' },
  drillFast: { controls: ['forward'], text: 'Full speed', aside: 'but louder' },
  takeCharge: { controls: [{ item: 'charge' }], text: 'Target above: take the charge' },
  aimAtRoof: { controls: ['aimUp'], text: 'Look at the roof under it' },
  tooDeep: { controls: ['aimUp'], text: 'Look at the roof', aside: 'or dig up: it’s thick here' },
  tooShallow: { controls: ['aimDown'], text: 'Aim lower', aside: 'the roof is too thin here' },
  placeCharge: { tone: 'chance', controls: ['fire'], text: 'Place the charge', aside: 'it kills from there' },
  backOff: { tone: 'alarm', controls: ['reverse'], text: 'Back off', aside: 'the charge would hurt you too' },
  retakeCharge: { tone: 'chance', controls: [{ item: 'charge' }, 'fire'], text: 'Target in the ring!' },
  setOff: { tone: 'chance', controls: ['fire'], text: 'Set it off!', aside: 'target in the ring' },

  charge: { controls: ['fire'], text: 'Stick a charge', aside: 'it kills from under a tank' },
  mine: { controls: ['fire'], text: 'Toss a mine', aside: 'where a tank must pass' },
  boost: { controls: ['tool'], text: 'Boost', aside: 'a burst of speed' },
  geophone: { controls: ['tool'], text: 'Plant a geophone', aside: 'it feels tanks for you' },
  thumper: { controls: ['tool'], text: 'Plant a thumper', aside: 'enemies take it for a drill' },
  sentryFront: { text: 'A sentry’s front is armoured', aside: 'get behind it, or under' },
  tremor: { text: 'Someone is digging', aside: 'stand still to feel where' },
  repair: { text: 'Stop on a repair pad to mend' },
  lobOverCover: { controls: [{ item: 'mortar' }], text: 'The mortar lobs over cover' },
  track: { controls: ['nextTarget'], text: 'Pick an enemy to track it' },
  captureMouse: { controls: ['fire'], text: 'Click to look around freely' },
};

const BY_TOUCH: Partial<typeof WORDINGS> = {
  drillSlowly: { controls: ['forward'], text: 'Ease off the stick', aside: 'a slow drill is quieter' },
  // The Tool button wears the tool's own icon and name.
  geophone: { text: 'A geophone feels tanks for you' },
  thumper: { text: 'Enemies take a thumper for a drill' },
};

export function hintWording(hint: Hint, device: Device): HintWording {
  switch (hint.kind) {
    case 'refused':
      return {
        tone: 'warning',
        text: REFUSALS[hint.refusal],
        aside: hint.shortfall ? `${hint.shortfall} short` : undefined,
      };
    case 'unaffordable':
      return { text: `A bridge here needs ${hint.shortfall} more earth`, aside: 'dig for it' };
    case 'offer':
    case 'building': {
      const text = hint.kind === 'offer' ? 'Bridge the gap' : `Let go to build a ${hint.structure}`;
      const cost = `${hint.cost} earth`;
      if (hint.isTooWeak)
        return {
          tone: 'warning',
          controls: ['build'],
          text: 'This bridge won’t bear your tank',
          aside: `${cost}, and add a pier`,
        };
      const cancel = device === 'touch' ? 'a tap cancels' : 'Fire cancels';
      return { controls: ['build'], text, aside: hint.kind === 'offer' ? cost : `${cost} · ${cancel}` };
    }
    default:
      return (device === 'touch' && BY_TOUCH[hint.kind]) || WORDINGS[hint.kind];
  }
}
