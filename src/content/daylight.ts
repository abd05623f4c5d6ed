import { TICKS_PER_S } from './units.ts';

/** A six-minute battle begins in the bright afternoon and ends in the sunset's gold. */
export const DEFAULT_HOUR = 15.5;
const SECONDS_AN_HOUR = 120;

/** From 0 to just under 24. */
export function hourAt(startHour: number, tick: number): number {
  return (startHour + tick / (TICKS_PER_S * SECONDS_AN_HOUR)) % 24;
}

/** From midnight. */
export function ticksUntil(hour: number): number {
  return hour * TICKS_PER_S * SECONDS_AN_HOUR;
}

export const SUNRISE_HOUR = 5.5;
export const SUNSET_HOUR = 19.5;
/** The moon lights the map from this long after sunset until this long before sunrise. */
export const AFTERGLOW_HOURS = 0.4;
export const NOON_ELEVATION_DEG = 56;
/** The moon stays low, where a chase camera sees it and its path on the water. */
export const MIDNIGHT_ELEVATION_DEG = 30;
/** The light never sinks below this, or hills would put the whole map in shade. */
export const LOWEST_ELEVATION_DEG = 15;

/** Colours are sRGB, as 0xRRGGBB. A light of strength 1 shows a surface that faces it in the surface's own colour. */
interface SkyMood {
  readonly hour: number;
  /** By night, the moon. */
  readonly sun: number;
  readonly sunStrength: number;
  /** The light in the shade, from above and bounced from below. */
  readonly skyLight: number;
  readonly groundLight: number;
  readonly shadeStrength: number;
  /** The clear sky, from overhead to the horizon, and the horizon under the sun. */
  readonly zenith: number;
  readonly lowSky: number;
  readonly haze: number;
  readonly glow: number;
  /** A cloud's two sides. */
  readonly cloud: number;
  readonly cloudShade: number;
  /** 0 to 1. */
  readonly stars: number;
}

// biome-ignore format: a mood reads best as its light, then its sky
const LOOKS = {
  night: {
    sun: 0x9fbaff, sunStrength: 0.95, skyLight: 0x7690e8, groundLight: 0x505c94, shadeStrength: 0.44,
    zenith: 0x050a20, lowSky: 0x101e48, haze: 0x263a68, glow: 0x44609c, cloud: 0x5a6fa6, cloudShade: 0x1a2650, stars: 1,
  },
  afterglow: {
    sun: 0xc890b0, sunStrength: 0, skyLight: 0x9c9cec, groundLight: 0x84688c, shadeStrength: 0.86,
    zenith: 0x141c52, lowSky: 0x4a4488, haze: 0x645c94, glow: 0xf07c5c, cloud: 0xc47890, cloudShade: 0x3c3870, stars: 0.4,
  },
  sunset: {
    sun: 0xff8a4c, sunStrength: 2.1, skyLight: 0xa8a0ec, groundLight: 0xa87880, shadeStrength: 0.74,
    zenith: 0x30479c, lowSky: 0xbc7cb8, haze: 0xd496ac, glow: 0xffa444, cloud: 0xffac90, cloudShade: 0x7c5c9c, stars: 0,
  },
  sunrise: {
    sun: 0xff9c78, sunStrength: 2, skyLight: 0xa8acf4, groundLight: 0xa8848c, shadeStrength: 0.76,
    zenith: 0x3c60b4, lowSky: 0xb49cd8, haze: 0xd4a8c0, glow: 0xffbc74, cloud: 0xffc0b4, cloudShade: 0x8478ac, stars: 0,
  },
  golden: {
    sun: 0xffbc74, sunStrength: 2.6, skyLight: 0x98b2f8, groundLight: 0xa8908c, shadeStrength: 0.6,
    zenith: 0x3868b8, lowSky: 0x8ca8d8, haze: 0xe4c8bc, glow: 0xffd488, cloud: 0xffe4c0, cloudShade: 0x9c98bc, stars: 0,
  },
  day: {
    sun: 0xffe8c2, sunStrength: 1.55, skyLight: 0xa6c4ff, groundLight: 0xaca49c, shadeStrength: 0.56,
    zenith: 0x2468cc, lowSky: 0x66a8ec, haze: 0xc0daf0, glow: 0xeef0ec, cloud: 0xfffdf8, cloudShade: 0xa4bade, stars: 0,
  },
};

/** In order of the hour, from 0 to 24. Hours between two moods blend them. */
export const SKY_MOODS: readonly SkyMood[] = [
  { hour: 0, ...LOOKS.night },
  { hour: SUNRISE_HOUR - 1.2, ...LOOKS.night },
  { hour: SUNRISE_HOUR - AFTERGLOW_HOURS, ...LOOKS.afterglow },
  { hour: SUNRISE_HOUR + 0.3, ...LOOKS.sunrise },
  { hour: SUNRISE_HOUR + 1.4, ...LOOKS.golden },
  { hour: 9, ...LOOKS.day },
  { hour: 12.5, ...LOOKS.day, sun: 0xfff3dc, sunStrength: 1.15 },
  { hour: 15.5, ...LOOKS.day },
  { hour: 17, ...LOOKS.day, sun: 0xffe0a8, sunStrength: 1.9, haze: 0xccdae8, glow: 0xfff0cc, cloud: 0xfff4e2 },
  { hour: SUNSET_HOUR - 1.3, ...LOOKS.golden },
  { hour: SUNSET_HOUR - 0.35, ...LOOKS.sunset },
  { hour: SUNSET_HOUR + AFTERGLOW_HOURS, ...LOOKS.afterglow },
  { hour: SUNSET_HOUR + 1.2, ...LOOKS.night },
  { hour: 24, ...LOOKS.night },
];
