/**
 * The build replaces this with a hash of all the code and data that shape a match (scripts/fingerprint.ts), so it is
 * the same for the page and the command line, and changes by itself.
 */
export const RULES_FINGERPRINT: string = 'unbuilt';
