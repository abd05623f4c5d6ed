import { TICKS_PER_S } from './units.ts';

/** A six-minute battle begins in the bright afternoon and ends in the sunset's gold. */
export const DEFAULT_HOUR = 15.5;
const SECONDS_AN_HOUR = 120;

/** From 0 to just under 24. */
export function hourAt(startHour: number, tick: number): number {
  return (startHour + tick / (TICKS_PER_S * SECONDS_AN_HOUR)) % 24;
}

export const SUNRISE_HOUR = 5.5;
export const SUNSET_HOUR = 19.5;
export const NOON_ELEVATION_DEG = 56;
/** The light never sinks below this, or hills would put the whole map in shade. */
export const LOWEST_ELEVATION_DEG = 16;

/** Colours are sRGB, as 0xRRGGBB. A light of strength 1 shows a surface that faces it in the surface's own colour. */
export interface SkyMood {
  readonly hour: number;
  /** By night, the moon. */
  readonly sun: number;
  readonly sunStrength: number;
  /** The light in the shade, from above and bounced from below. */
  readonly skyLight: number;
  readonly groundLight: number;
  readonly shadeStrength: number;
  readonly zenith: number;
  readonly haze: number;
  readonly cloud: number;
  /** 0 to 1. */
  readonly stars: number;
}

const NIGHT = {
  sun: 0x9db4ff,
  sunStrength: 0.55,
  skyLight: 0x7f95e0,
  groundLight: 0x56618f,
  shadeStrength: 0.42,
  zenith: 0x070d24,
  haze: 0x25345a,
  cloud: 0x43527d,
  stars: 1,
};

const TWILIGHT = {
  sun: 0xff8a54,
  sunStrength: 0.15,
  skyLight: 0xa79be0,
  groundLight: 0x8f7080,
  shadeStrength: 0.78,
  zenith: 0x25336e,
  haze: 0xa8798a,
  cloud: 0xd9908a,
  stars: 0.25,
};

const GOLDEN = {
  sun: 0xffb872,
  sunStrength: 2.3,
  skyLight: 0xaeb6f0,
  groundLight: 0xb89580,
  shadeStrength: 0.7,
  zenith: 0x4872b8,
  haze: 0xeec6a4,
  cloud: 0xffe3c4,
  stars: 0,
};

const DAY = {
  sun: 0xffe8c2,
  sunStrength: 1.4,
  skyLight: 0xb4cdff,
  groundLight: 0xb5a892,
  shadeStrength: 0.62,
  zenith: 0x3b7fd9,
  haze: 0xc3d9ec,
  cloud: 0xfffbf2,
  stars: 0,
};

/** In order of the hour, from 0 to 24. Hours between two moods blend them. */
export const SKY_MOODS: readonly SkyMood[] = [
  { hour: 0, ...NIGHT },
  { hour: SUNRISE_HOUR - 1, ...NIGHT },
  { hour: SUNRISE_HOUR, ...TWILIGHT },
  { hour: SUNRISE_HOUR + 1, ...GOLDEN },
  { hour: 9, ...DAY },
  { hour: 12.5, ...DAY, sun: 0xfff3dc, sunStrength: 1 },
  { hour: 15.5, ...DAY },
  { hour: 17, ...DAY, sun: 0xffe3ab, sunStrength: 1.85, skyLight: 0xa9c4ff, haze: 0xcfdce6, cloud: 0xfff4e2 },
  { hour: SUNSET_HOUR - 1.25, ...GOLDEN },
  { hour: SUNSET_HOUR, ...TWILIGHT },
  { hour: SUNSET_HOUR + 1, ...NIGHT },
  { hour: 24, ...NIGHT },
];
