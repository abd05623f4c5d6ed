import { Color, MathUtils, Vector3 } from 'three';
import { CLIMATES, type Climate, DEFAULT_CLIMATE } from '../../../content/climates.ts';
import {
  AFTERGLOW_HOURS,
  LOWEST_ELEVATION_DEG,
  MIDNIGHT_ELEVATION_DEG,
  NOON_ELEVATION_DEG,
  SKY_MOODS,
  SUNRISE_HOUR,
  SUNSET_HOUR,
} from '../../../content/daylight.ts';
import { lerp } from '../../../core/scalar.ts';

export const SKY_COLOURS = ['zenith', 'lowSky', 'haze', 'glow', 'cloud', 'cloudShade'] as const;
type SkyColour = (typeof SKY_COLOURS)[number];

/** Linear colours; those of lights include their strength. */
export interface Daylight extends Readonly<Record<SkyColour, Color>> {
  /** Toward the light: the sun, or by night the moon. It changes sides at dusk and dawn, while `sun` is black. */
  readonly toSun: Vector3;
  readonly sun: Color;
  readonly skyLight: Color;
  readonly groundLight: Color;
  /** Where the two are drawn. Unlike the light, they set. */
  readonly toSunDisc: Vector3;
  readonly toMoonDisc: Vector3;
  /** 0 by day to 1 in full night, when all the stars are out. */
  readonly night: number;
}

const DAY_HOURS = SUNSET_HOUR - SUNRISE_HOUR;

export function daylightAt(anyHour: number, climate: Climate = CLIMATES[DEFAULT_CLIMATE]): Daylight {
  const hour = MathUtils.euclideanModulo(anyHour, 24);
  const next = SKY_MOODS.findIndex((mood) => mood.hour > hour);
  const [from, to] = [SKY_MOODS[next - 1], SKY_MOODS[next]];
  const share = MathUtils.inverseLerp(from.hour, to.hour, hour);
  const blend = (key: SkyColour | 'sun' | 'skyLight' | 'groundLight'): Color =>
    new Color(from[key]).lerp(new Color(to[key]), share);
  const shadeStrength = lerp(from.shadeStrength, to.shadeStrength, share);
  const tint = new Color(climate.hazeTint);

  const sunArc = (Math.PI * (hour - SUNRISE_HOUR)) / DAY_HOURS;
  const moonArc = (Math.PI * MathUtils.euclideanModulo(hour - SUNSET_HOUR, 24)) / (24 - DAY_HOURS);
  const sunDeg = NOON_ELEVATION_DEG * Math.sin(sunArc);
  const moonDeg = MIDNIGHT_ELEVATION_DEG * Math.sin(moonArc);
  const isSunlit = hour > SUNRISE_HOUR - AFTERGLOW_HOURS && hour < SUNSET_HOUR + AFTERGLOW_HOURS;
  return {
    toSun: onArc(isSunlit ? sunArc : moonArc, Math.max(LOWEST_ELEVATION_DEG, isSunlit ? sunDeg : moonDeg)),
    toSunDisc: onArc(sunArc, sunDeg),
    toMoonDisc: onArc(moonArc, moonDeg),
    sun: blend('sun').multiplyScalar(lerp(from.sunStrength, to.sunStrength, share)),
    skyLight: blend('skyLight').multiplyScalar(shadeStrength),
    groundLight: blend('groundLight').multiplyScalar(shadeStrength),
    zenith: blend('zenith'),
    lowSky: blend('lowSky').multiply(tint),
    haze: blend('haze').multiply(tint),
    glow: blend('glow').multiply(tint),
    cloud: blend('cloud'),
    cloudShade: blend('cloudShade').multiply(tint),
    night: lerp(from.stars, to.stars, share),
  };
}

/** The sun, and after it the moon, rises over +x, passes over -z and sets over -x. */
function onArc(arc: number, elevationDeg: number): Vector3 {
  const elevation = MathUtils.degToRad(elevationDeg);
  return new Vector3(Math.cos(arc) * Math.cos(elevation), Math.sin(elevation), -Math.sin(arc) * Math.cos(elevation));
}
