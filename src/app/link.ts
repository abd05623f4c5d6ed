import { DEFAULT_HOUR } from '../content/daylight.ts';
import { DEFAULT_KIT, KITS, type KitId } from '../content/kits.ts';
import { DEFAULT_MAP, MAPS, type MapId } from '../content/maps.ts';
import { DEFAULT_BOTS, MAX_BOTS, MODES, type ModeId } from '../content/modes.ts';
import { DEFAULT_QUALITY, QUALITIES, type Quality } from '../content/quality.ts';
import { InputError } from '../core/inputError.ts';

const MAX_SEED = 0xffff_ffff;
const MAX_QUOTED_LENGTH = 24;
/** A link with any of these names a battle. The other parameters hold for any battle. */
const BATTLE_PARAMETERS = ['map', 'mode', 'bots', 'seed'];

export interface Link {
  readonly startsBattle: boolean;
  readonly map: MapId;
  readonly mode: ModeId;
  readonly bots: number;
  readonly kit: KitId;
  /** null leaves it to chance. */
  readonly seed: number | null;
  readonly quality: Quality;
  readonly hour: number;
  readonly clock: 'real' | 'manual';
}

/** Reads a query string. Throws an InputError that names the first bad value. */
export function parseLink(search: string): Link {
  const query = new URLSearchParams(search);

  const refuse = (name: string, text: string, expected: string): never => {
    const quoted = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
    throw new InputError(`This link has “${name}=${quoted}”, but ${name} must be ${expected}.`);
  };
  const choice = <Id extends string>(name: string, options: Readonly<Record<Id, unknown>>): Id | null => {
    const text = query.get(name);
    if (text === null || Object.hasOwn(options, text)) return text as Id | null;
    return refuse(name, text, new Intl.ListFormat('en', { type: 'disjunction' }).format(Object.keys(options)));
  };
  const number = (name: string, kind: 'whole number' | 'number', max: number): number | null => {
    const text = query.get(name);
    if (text === null) return null;
    const shape = kind === 'number' ? /^\d+(\.\d+)?$/ : /^\d+$/;
    return shape.test(text) && Number(text) <= max ? Number(text) : refuse(name, text, `a ${kind} from 0 to ${max}`);
  };

  return {
    startsBattle: BATTLE_PARAMETERS.some((name) => query.has(name)),
    map: choice('map', MAPS) ?? DEFAULT_MAP,
    mode: choice('mode', MODES) ?? 'skirmish',
    bots: number('bots', 'whole number', MAX_BOTS) ?? DEFAULT_BOTS,
    kit: choice('kit', KITS) ?? DEFAULT_KIT,
    seed: number('seed', 'whole number', MAX_SEED),
    quality: choice('quality', QUALITIES) ?? DEFAULT_QUALITY,
    hour: number('hour', 'number', 24) ?? DEFAULT_HOUR,
    clock: choice('clock', { real: true, manual: true }) ?? 'real',
  };
}
