import { TOOLS } from '../../content/tools.ts';
import type { Device } from '../../input/controls.ts';
import { ITEMS, REFUSALS } from '../wording.ts';
import type { Hint, HintWording, Situation, Tip } from './hintState.ts';

const WORDINGS: Readonly<Record<Tip | Situation, HintWording>> = {
  drowning: { tone: 'alarm', text: 'Drowning! Get to shallow water' },
  givingWay: { tone: 'alarm', text: 'It’s giving way! Drive off' },
  undermined: { tone: 'alarm', text: 'Something is under you! Move' },
  scuttling: { tone: 'alarm', controls: ['tool'], text: 'Scuttling!', aside: 'press again to stop' },
  creaking: { tone: 'warning', text: 'Creaking', aside: 'this span barely bears you' },
  stuck: { controls: ['dig'], text: 'Dig your way through' },
  atEdge: { text: 'The map ends here' },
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

  sentryFront: { text: 'A sentry’s front is armoured', aside: 'get behind it, or under' },
  tremor: { text: 'Someone is digging', aside: 'stand still to feel where' },
  repairPad: { text: 'Stop on a repair pad to mend' },
  coreRoof: { text: 'The core’s bunker is concrete', aside: 'but its floor is earth' },
  buriedCrate: { controls: ['dig'], text: 'Dig to the buried crate', aside: 'it holds a rare weapon' },
  track: { controls: ['nextTarget'], text: 'Track an enemy' },
  captureMouse: { controls: ['aim'], text: 'Click to look around freely' },
};

const BY_STICK: Partial<typeof WORDINGS> = {
  drillSlowly: { controls: ['forward'], text: 'Ease off the stick', aside: 'a slow drill is quieter' },
};

const BY_TOUCH: Partial<typeof WORDINGS> = {
  track: { controls: ['nextTarget'], text: 'Tap an enemy to track it' },
};

/** From overhead there is no looking up or down. */
const FROM_OVERHEAD: Partial<typeof WORDINGS> = {
  pickSlope: { controls: ['aimDown'], text: 'Tilt the drill down to tunnel under' },
  aimAtRoof: { controls: ['aim'], text: 'Aim at the target' },
  tooDeep: { controls: ['aim'], text: 'Aim at the target', aside: 'or dig up: it’s thick here' },
  tooShallow: { controls: ['aim'], text: 'Aim short of it', aside: 'the roof is too thin here' },
  layingSlabs: { controls: ['build'], text: 'Laying slabs' },
};

export function hintWording(hint: Hint, device: Device, isOverhead: boolean): HintWording {
  switch (hint.kind) {
    case 'lesson':
      return hint.wording;
    case 'trick': {
      const { name, description } = ITEMS[hint.item];
      return { controls: [hint.item in TOOLS ? 'tool' : 'fire'], text: name, aside: description };
    }
    case 'lobOverCover':
      return { controls: [{ item: hint.item }], text: ITEMS[hint.item].name, aside: 'lobs over cover' };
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
      if (hint.isSited)
        return { controls: ['build'], text: `Build this ${hint.structure}`, aside: `${cost} · or tap there again` };
      const cancel = device === 'touch' ? 'a tap cancels' : 'Fire cancels';
      const offer = device === 'touch' ? `${cost} · or tap the far bank` : cost;
      return { controls: ['build'], text, aside: hint.kind === 'offer' ? offer : `${cost} · ${cancel}` };
    }
    default:
      return (
        (isOverhead && FROM_OVERHEAD[hint.kind]) ||
        (device === 'touch' && BY_TOUCH[hint.kind]) ||
        ((device === 'touch' || device === 'pad') && BY_STICK[hint.kind]) ||
        WORDINGS[hint.kind]
      );
  }
}
