import type { Volumes } from '../content/settings.ts';
import { type BusId, CEILING_KNEE, ECHOES, LIMITER, OUTPUT_GAIN, VOICES } from '../content/sound.ts';

/** The ceiling's curve spans this many times full scale. */
const CEILING_SPAN = 2;

/** A slider's middle should sound about half as loud as its top. */
export function gainOfVolume(volume: number): number {
  return volume ** 1.7;
}

function ceilingCurve(): Float32Array<ArrayBuffer> {
  const steps = 512;
  const room = 0.99 - CEILING_KNEE;
  return Float32Array.from({ length: 2 * steps + 1 }, (_, index) => {
    const input = (index / steps - 1) * CEILING_SPAN;
    const over = Math.abs(input) - CEILING_KNEE;
    return over <= 0 ? input : Math.sign(input) * (CEILING_KNEE + room * Math.tanh(over / room));
  });
}

/** A ring of delays, heard from left and right by turns. A convolver would stall the page as it took its response. */
function buildEcho(context: BaseAudioContext, echo: (typeof ECHOES)[keyof typeof ECHOES], output: AudioNode): GainNode {
  const input = new GainNode(context, { gain: 0, channelCount: 1, channelCountMode: 'explicit' });
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  const delays = echo.tapsS.map((delayTime) => new DelayNode(context, { delayTime }));
  delays.forEach((delay, index) => {
    const dulled = delay.connect(new BiquadFilterNode(context, { frequency: echo.cutoffHz, Q: -4 }));
    dulled.connect(sides, 0, index % 2);
    dulled.connect(new GainNode(context, { gain: echo.feedback })).connect(delays[(index + 1) % delays.length]);
    if (index < 2) input.connect(delay);
  });
  sides.connect(output);
  return input;
}

/** Buses and echoes, into a limiter, the master volume and a soft ceiling. */
export class Mixer {
  readonly buses: Readonly<Record<BusId, GainNode>>;
  /** Only effects have echoes. */
  readonly echoSend: GainNode;
  private readonly master: GainNode;
  private readonly openEcho: GainNode;
  private readonly tunnelEcho: GainNode;
  private enclosure = -1;

  constructor(
    readonly context: BaseAudioContext,
    volumes: Volumes,
  ) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    const silent = () => new GainNode(context, { gain: 0 });
    this.master = silent();
    limiter
      .connect(this.master)
      .connect(new WaveShaperNode(context, { curve: ceilingCurve() }))
      .connect(context.destination);
    this.buses = { effects: silent(), engines: silent(), ambience: silent() };
    for (const bus of Object.values(this.buses)) bus.connect(limiter);
    this.echoSend = new GainNode(context);
    this.openEcho = this.echoSend.connect(buildEcho(context, ECHOES.open, this.buses.effects)) as GainNode;
    this.tunnelEcho = this.echoSend.connect(buildEcho(context, ECHOES.tunnel, this.buses.effects)) as GainNode;
    this.setVolumes(volumes);
  }

  setVolumes(volumes: Volumes): void {
    this.ease(this.master, (gainOfVolume(volumes.master) * OUTPUT_GAIN) / CEILING_SPAN);
    for (const id of Object.keys(this.buses) as BusId[]) this.ease(this.buses[id], gainOfVolume(volumes[id]));
  }

  /** The share of the listeners that are underground. */
  setEnclosure(share: number): void {
    if (share === this.enclosure) return;
    this.enclosure = share;
    this.ease(this.openEcho, ECHOES.open.gain * (1 - share));
    this.ease(this.tunnelEcho, ECHOES.tunnel.gain * share);
  }

  private ease(node: GainNode, gain: number): void {
    node.gain.setTargetAtTime(gain, this.context.currentTime, VOICES.followS);
  }
}
