import { COURSES } from '../../content/training.ts';
import type { ModeRules } from './modeRules.ts';
import { courseRules } from './training.ts';

/** The training ground, with no hand on the throttle or the drill: a tank on trial shows all that it can do. */
export const RANGE: ModeRules = { ...courseRules(COURSES.training), allowed: undefined };
