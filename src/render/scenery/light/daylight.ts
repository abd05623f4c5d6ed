import { Color, MathUtils, Vector3 } from 'three';
import {
  LOWEST_ELEVATION_DEG,
  NOON_ELEVATION_DEG,
  SKY_MOODS,
  SUNRISE_HOUR,
  SUNSET_HOUR,
} from '../../../content/daylight.ts';
import { lerp } from '../../../core/scalar.ts';

/** Linear colours; those of lights include their strength. */
export interface Daylight {
  /** By night, toward the moon. */
  readonly toSun: Vector3;
  readonly sun: Color;
  readonly skyLight: Color;
  readonly groundLight: Color;
  readonly zenith: Color;
  readonly haze: Color;
  readonly cloud: Color;
  readonly stars: number;
}

export function daylightAt(anyHour: number): Daylight {
  const hour = MathUtils.euclideanModulo(anyHour, 24);
  const next = SKY_MOODS.findIndex((mood) => mood.hour > hour);
  const [from, to] = [SKY_MOODS[next - 1], SKY_MOODS[next]];
  const share = MathUtils.inverseLerp(from.hour, to.hour, hour);
  const blend = (key: 'sun' | 'skyLight' | 'groundLight' | 'zenith' | 'haze' | 'cloud'): Color =>
    new Color(from[key]).lerp(new Color(to[key]), share);
  const shadeStrength = lerp(from.shadeStrength, to.shadeStrength, share);
  return {
    toSun: directionOfLight(hour),
    sun: blend('sun').multiplyScalar(lerp(from.sunStrength, to.sunStrength, share)),
    skyLight: blend('skyLight').multiplyScalar(shadeStrength),
    groundLight: blend('groundLight').multiplyScalar(shadeStrength),
    zenith: blend('zenith'),
    haze: blend('haze'),
    cloud: blend('cloud'),
    stars: lerp(from.stars, to.stars, share),
  };
}

/** The sun, and after it the moon, rises over +x, passes over -z and sets over -x. */
function directionOfLight(hour: number): Vector3 {
  const dayHours = SUNSET_HOUR - SUNRISE_HOUR;
  const sinceSunrise = MathUtils.euclideanModulo(hour - SUNRISE_HOUR, 24);
  const arc =
    Math.PI * (sinceSunrise <= dayHours ? sinceSunrise / dayHours : (sinceSunrise - dayHours) / (24 - dayHours));
  const elevation = MathUtils.degToRad(Math.max(LOWEST_ELEVATION_DEG, NOON_ELEVATION_DEG * Math.sin(arc)));
  return new Vector3(Math.cos(arc) * Math.cos(elevation), Math.sin(elevation), -Math.sin(arc) * Math.cos(elevation));
}
