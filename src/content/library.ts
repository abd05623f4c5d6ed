/** How the library keeps maps. */
export const LIBRARY = {
  /** From the first unsaved change to its write. A killed tab loses no more than this and the write's own time. */
  autosaveAfterMs: 400,
  /** The wait is at least this many times as long as the last write took, so that a huge map leaves a core at rest. */
  restPerWrite: 2,
  /** Its picture is drawn again once it has been left alone for this long. */
  pictureAfterMs: 2500,
  /** A map goes to a worker this many chunks at a time, so that no frame waits for the copying. */
  chunksPerHandover: 128,
  /** A deleted map can be brought back for this long. */
  deletedForDays: 30,
  mostNameLength: 60,
  picture: { width: 480, height: 300 },
} as const;
