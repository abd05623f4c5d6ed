import { SENTRIES } from '../content/fixtures.ts';
import { WEAPONS } from '../content/weapons.ts';
import { toLocal } from '../core/pose.ts';
import { distance, type Vec3, yawOf } from '../core/vec3.ts';
import type { SentryView } from '../protocol/view.ts';

/** For whatever is not a tank: negative, so as not to be taken for a tank's. */
export function sentryContactId({ id }: { readonly id: number }): number {
  return -1 - id;
}

/** Before its gun and its armour, at any range. */
export function isBefore(sentry: SentryView, point: Vec3): boolean {
  return Math.abs(yawOf(toLocal(sentry, point))) <= SENTRIES.arc;
}

export function isUnderSentryGun(sentries: readonly SentryView[], point: Vec3): boolean {
  return sentries.some(
    (sentry) => distance(sentry.position, point) <= WEAPONS.sentry.maxRangeM && isBefore(sentry, point),
  );
}
