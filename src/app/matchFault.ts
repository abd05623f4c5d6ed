/** The match's worker has thrown, failed to load, or stopped answering. */
export class MatchFault extends Error {}
