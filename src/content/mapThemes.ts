import { ALPINE } from './themes/alpine.ts';
import { AUTUMN } from './themes/autumn.ts';
import { DESERT } from './themes/desert.ts';
import { ERG } from './themes/erg.ts';
import { MEADOW } from './themes/meadow.ts';
import { SNOW } from './themes/snow.ts';
import { TROPIC } from './themes/tropic.ts';
import { VOLCANIC } from './themes/volcanic.ts';

export const THEMES = {
  meadow: MEADOW,
  desert: DESERT,
  snow: SNOW,
  tropic: TROPIC,
  alpine: ALPINE,
  erg: ERG,
  autumn: AUTUMN,
  volcanic: VOLCANIC,
} as const;

export type ThemeId = keyof typeof THEMES;
