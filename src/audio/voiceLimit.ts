interface Voice {
  /** Its loudness at the ear, weighted by how much it matters to the player. */
  readonly importance: number;
  readonly startS: number;
  readonly endS: number;
  stop(): void;
}

/** A sound counts for less as it dies away, so that a new shot displaces an old one's tail. */
function importanceAt({ importance, startS, endS }: Voice, nowS: number): number {
  return importance * Math.min(1, (endS - nowS) / (endS - startS)) ** 3;
}

/** Keeps at most so many voices, by dropping the least important. */
export class VoiceLimit {
  /** Sounds that were refused or cut short. */
  drops = 0;
  private voices: Voice[] = [];

  constructor(private readonly most: number) {}

  countAt(nowS: number): number {
    this.voices = this.voices.filter(({ endS }) => endS > nowS);
    return this.voices.length;
  }

  /** Calls `start` if there is room, or if a less important voice can make way. */
  admit(importance: number, nowS: number, start: () => Voice): void {
    if (this.countAt(nowS) >= this.most) {
      this.drops++;
      const least = this.voices.reduce((a, b) => (importanceAt(b, nowS) < importanceAt(a, nowS) ? b : a));
      if (importanceAt(least, nowS) >= importance) return;
      least.stop();
      this.voices.splice(this.voices.indexOf(least), 1);
    }
    this.voices.push(start());
  }
}
