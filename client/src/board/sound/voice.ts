/** One sounding of a voice: a note of a tune, or one knock of a rattle. */
export interface Strike {
  /** Seconds after the voice starts. */
  readonly at: number;
  /** Multiplies the voice's pitch. */
  readonly pitch: number;
  /** Multiplies the voice's volume. */
  readonly level: number;
}

/** One layer of a sound: a tone or a band of noise that slides between two pitches and fades. Times are in seconds. */
export interface Voice {
  readonly source: OscillatorType | 'noise';
  readonly hertz: readonly [from: number, to: number];
  readonly volume: number;
  readonly delay?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly fade: number;
  /** How narrow a band of noise is. From about 8 it rings like wood or plastic. */
  readonly q?: number;
  /** Removes a tone's harmonics above this frequency. */
  readonly cutoff?: number;
  /** Distorts the layer. A phone's speaker cannot play a deep tone, but it can play the harmonics that this adds. */
  readonly isDriven?: boolean;
  /** Sounds the voice several times. This is far cheaper than a voice for each. */
  readonly strikes?: readonly Strike[];
}

const ONCE: readonly Strike[] = [{ at: 0, pitch: 1, level: 1 }];
const QUICK_ATTACK = 0.002;
const DRIVE = Float32Array.from({ length: 257 }, (_, index) => Math.tanh((index / 128 - 1) * 5));

/** The time from the start of a sound until this voice is silent. */
export function lengthOf({
  delay = 0,
  attack = QUICK_ATTACK,
  hold = 0,
  fade,
  strikes = ONCE,
}: Voice): number {
  return delay + (strikes.at(-1)?.at ?? 0) + attack + hold + fade * 1.5;
}

interface Source {
  readonly output: AudioNode;
  readonly frequency: AudioParam;
  readonly gain: number;
}

function startSource(context: BaseAudioContext, noise: AudioBuffer, voice: Voice, start: number): Source {
  const { source: type, hertz, q = 0.8, cutoff } = voice;
  const end = start + lengthOf(voice);
  if (type === 'noise') {
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const band = source.connect(
      new BiquadFilterNode(context, { type: 'bandpass', Q: q }),
    ) as BiquadFilterNode;
    source.start(start, Math.random() * noise.duration);
    source.stop(end);
    // A narrow or low band holds less of the noise's energy, so it is raised to match a tone of the same volume.
    return {
      output: band,
      frequency: band.frequency,
      gain: Math.sqrt((context.sampleRate * q) / hertz[0]) / 3,
    };
  }
  const tone = new OscillatorNode(context, { type });
  tone.start(start);
  tone.stop(end);
  const output = cutoff ? tone.connect(new BiquadFilterNode(context, { frequency: cutoff })) : tone;
  return { output, frequency: tone.frequency, gain: 1 };
}

/** Schedules a voice from the time `start`, with its pitch multiplied by `tuning`. Returns its output. */
export function startVoice(
  context: BaseAudioContext,
  noise: AudioBuffer,
  voice: Voice,
  { start, tuning }: { start: number; tuning: number },
): AudioNode {
  const { hertz, volume, delay = 0, attack = QUICK_ATTACK, hold = 0, fade, isDriven, strikes = ONCE } = voice;
  const { output, frequency, gain } = startSource(context, noise, voice, start);
  const envelope = new GainNode(context, { gain: 0 });
  const peak = gain * (isDriven ? 1 : volume);
  frequency.value = hertz[0] * tuning;
  for (const { at, pitch, level } of strikes) {
    const time = start + delay + at;
    frequency
      .setValueAtTime(hertz[0] * pitch * tuning, time)
      .setTargetAtTime(hertz[1] * pitch * tuning, time, (attack + hold + fade) / 3);
    envelope.gain
      .setTargetAtTime(peak * level, time, attack / 3)
      .setTargetAtTime(0, time + attack + hold, fade / 5);
  }
  output.connect(envelope);
  return isDriven
    ? envelope
        .connect(new WaveShaperNode(context, { curve: DRIVE }))
        .connect(new GainNode(context, { gain: volume }))
    : envelope;
}
