import { clamp, random } from 'es-toolkit';
import { isJingle, RECIPES, type Sound } from './recipes';
import { startVoice, type Voice } from './voice';

export interface SoundOptions {
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
  /** How long a sustained sound lasts. */
  readonly seconds?: number;
}

/** A sound at the edge of the board is still heard a little from the other speaker. */
const WIDEST_PAN = 0.75;
const SUSTAIN_SECONDS = { least: 0.08, most: 6 };
const ROOM = { seconds: 0.45, volume: 0.3 };
/** Sounds that start this close together share the volume, as they would otherwise add up to a spike. */
const TOGETHER_SECONDS = 0.05;
/** Leaves time to schedule every layer, so that none loses its attack. */
const LEAD_SECONDS = 0.01;

/** Straight up to 0.7, then bends towards 0.97. Its input is halved first, so it covers twice full scale. */
const CEILING = Float32Array.from({ length: 1025 }, (_, index) => {
  const level = Math.abs(index / 256 - 2);
  return Math.sign(index - 512) * (level < 0.7 ? level : 0.7 + 0.27 * Math.tanh((level - 0.7) / 0.27));
});

/** White noise, shaped by `envelope` over the range 0 to 1. */
function noiseBuffer(
  { sampleRate }: BaseAudioContext,
  numberOfChannels: number,
  seconds: number,
  envelope: (progress: number) => number,
): AudioBuffer {
  const length = Math.round(sampleRate * seconds);
  const buffer = new AudioBuffer({ numberOfChannels, length, sampleRate });
  for (let channel = 0; channel < numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < length; index++)
      samples[index] = (2 * Math.random() - 1) * envelope(index / length);
  }
  return buffer;
}

/** Plays sounds through one bus, which adds the echo of a small room and keeps their sum under full scale. */
export class Mixer {
  private readonly bus: GainNode;
  private readonly noise: AudioBuffer;
  private recentStarts: number[] = [];

  constructor(private readonly context: BaseAudioContext) {
    this.noise = noiseBuffer(context, 1, 1, () => 1);
    this.bus = new GainNode(context);
    const limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 6,
      ratio: 14,
      attack: 0.001,
      release: 0.18,
    });
    const echo = noiseBuffer(context, 2, ROOM.seconds, (progress) => (1 - progress) ** 4);
    this.bus
      .connect(new BiquadFilterNode(context, { frequency: 3200 }))
      .connect(new ConvolverNode(context, { buffer: echo }))
      .connect(new GainNode(context, { gain: ROOM.volume }))
      .connect(limiter);
    this.bus
      .connect(limiter)
      .connect(new GainNode(context, { gain: 0.5 }))
      .connect(new WaveShaperNode(context, { curve: CEILING }))
      .connect(context.destination);
  }

  playSound(sound: Sound, { pan = 0, seconds }: SoundOptions = {}): void {
    const now = this.context.currentTime;
    this.recentStarts = [...this.recentStarts.filter((start) => now - start < TOGETHER_SECONDS), now];
    const voices = RECIPES[sound](seconds && clamp(seconds, SUSTAIN_SECONDS.least, SUSTAIN_SECONDS.most));
    const spread = isJingle(sound) ? 0.002 : 0.08;
    this.playVoices(voices, {
      // A board that has no size yet gives NaN, at which the panner would throw.
      pan: clamp(pan || 0, -1, 1) * WIDEST_PAN,
      volume: random(0.88, 1) / Math.max(1, this.recentStarts.length - 1) ** 0.5,
      tuning: 1 + random(-spread, spread),
    });
  }

  /** Returns the voices' volume, which can be changed while they play. */
  playVoices(
    voices: readonly Voice[],
    { pan = 0, volume = 1, tuning = 1 }: Partial<Record<'pan' | 'volume' | 'tuning', number>>,
  ): AudioParam {
    const { context, noise, bus } = this;
    const start = context.currentTime + LEAD_SECONDS;
    const fader = new GainNode(context, { gain: volume });
    fader.connect(new StereoPannerNode(context, { pan })).connect(bus);
    for (const voice of voices) startVoice(context, noise, voice, { start, tuning }).connect(fader);
    return fader.gain;
  }
}
