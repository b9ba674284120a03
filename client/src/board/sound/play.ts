import { wantsSound } from '../../data/storage/preferences';
import { RECIPES, type Sound, type Voice } from './recipes';

let audio: { readonly context: AudioContext; readonly noise: AudioBuffer } | undefined;

function open(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1));
  return { context, noise };
}

function wake(): void {
  if (wantsSound.peek() && audio?.context.state !== 'running') void (audio ??= open()).context.resume();
}

/** Resumes audio on every tap. Safari allows audio to start only during a tap, and suspends it when the phone locks. */
export function startSoundOnTaps(): void {
  for (const type of ['click', 'touchend', 'keydown']) window.addEventListener(type, wake, { capture: true });
}

/** `pan` runs from -1 (left) to 1 (right). `seconds` is how long a sustained sound lasts. */
export function playSound(
  sound: Sound,
  { pan = 0, seconds: length }: { pan?: number; seconds?: number } = {},
): void {
  // Browsers block audio until the user has interacted with the page.
  const isUntouched = 'userActivation' in navigator && !navigator.userActivation.hasBeenActive;
  if (!wantsSound.peek() || isUntouched) return;
  const { context, noise } = (audio ??= open());
  void context.resume();
  const voices: readonly Voice[] = RECIPES[sound];
  for (const { source: type, hertz, seconds, volume, delay = 0 } of voices) {
    const [start, end] = [context.currentTime + delay, context.currentTime + delay + (length ?? seconds)];
    const source =
      type === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: noise })
        : new OscillatorNode(context, { type });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : source.connect(new BiquadFilterNode(context, { type: 'bandpass' }));
    const loudness = new GainNode(context);
    (pitched as OscillatorNode | BiquadFilterNode).frequency
      .setValueAtTime(hertz[0], start)
      .exponentialRampToValueAtTime(hertz[1], end);
    loudness.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
    pitched.connect(loudness).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    source.start(start);
    source.stop(end);
  }
}
