import { type BusId, VOICES } from '../content/sound.ts';
import type { Heard } from './hearing.ts';
import type { Mixer } from './mixer.ts';

type Setting = keyof typeof VOICES.leastChange;

/** What one voice plays through: a filter, a fader, a panner and a send to the echo. They are used again and again. */
export class Channel {
  private readonly filter: BiquadFilterNode;
  private readonly fader: GainNode;
  private readonly panner: StereoPannerNode;
  private readonly send: GainNode | null;
  private readonly targets = new Map<AudioParam, number>();
  private source: AudioBufferSourceNode | null = null;

  constructor(
    private readonly mixer: Mixer,
    bus: BusId,
    private readonly onIdle: (channel: Channel) => void,
  ) {
    const { context } = mixer;
    this.filter = new BiquadFilterNode(context, { Q: -3 });
    this.fader = new GainNode(context);
    this.panner = new StereoPannerNode(context);
    this.send = bus === 'effects' ? new GainNode(context) : null;
    // A gliding filter would otherwise work out its coefficients for every sample.
    this.filter.frequency.automationRate = 'k-rate';
    this.filter.connect(this.fader).connect(this.panner).connect(mixer.buses[bus]);
    if (this.send) this.fader.connect(this.send).connect(mixer.echoSend);
  }

  /** A loop starts silent, anywhere along it, and `follow` brings it in. */
  start(buffer: AudioBuffer, heard: Heard, rate: number, when: { readonly atS: number } | 'loop'): void {
    const loop = when === 'loop';
    const nowS = this.mixer.context.currentTime;
    const source = new AudioBufferSourceNode(this.mixer.context, { buffer, loop });
    this.source = source;
    this.targets.clear();
    this.eachSetting(loop ? { ...heard, gain: 0 } : heard, rate, (param, value) => {
      param.setValueAtTime(value, nowS);
      this.targets.set(param, value);
    });
    source.onended = () => {
      source.disconnect();
      this.source = null;
      this.onIdle(this);
    };
    source.connect(this.filter);
    if (loop) source.start(0, Math.random() * buffer.duration);
    else source.start(when.atS);
  }

  follow(heard: Heard, rate: number): void {
    const nowS = this.mixer.context.currentTime;
    this.eachSetting(heard, rate, (param, value, setting) => {
      const scale = setting === 'pan' ? 1 : value;
      if (Math.abs(value - (this.targets.get(param) ?? 0)) <= scale * VOICES.leastChange[setting]) return;
      param.setTargetAtTime(value, nowS, VOICES.followS);
      this.targets.set(param, value);
    });
  }

  /** Fades out, with `fadeS` as the time constant. */
  stop(fadeS: number): void {
    const nowS = this.mixer.context.currentTime;
    this.fader.gain.setTargetAtTime(0, nowS, fadeS);
    this.source?.stop(nowS + 6 * fadeS);
  }

  private eachSetting(
    heard: Heard,
    rate: number,
    apply: (param: AudioParam, value: number, setting: Setting) => void,
  ): void {
    apply(this.fader.gain, heard.gain, 'gain');
    apply(this.filter.frequency, Math.min(heard.cutoffHz, this.mixer.context.sampleRate / 2), 'cutoffHz');
    apply(this.panner.pan, heard.pan, 'pan');
    if (this.send) apply(this.send.gain, heard.echo, 'echo');
    if (this.source) apply(this.source.playbackRate, rate, 'rate');
  }
}
