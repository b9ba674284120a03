import { signal } from '@preact/signals';
import { wantsSound } from '../../data/storage/preferences';
import { buzz, isUntouched } from './buzz';
import { Mixer, type SoundOptions } from './mixer';
import type { Sound } from './recipes';

/** A sound that had to wait longer than this for the browser's permission no longer matches the picture. */
const LATEST_MS = 250;

/** False until the browser lets the page make sound, which most do only after a tap. */
export const isAudioRunning = signal(false);

let audio: { readonly context: AudioContext; readonly mixer: Mixer } | undefined;

/** The page's audio, which is created on first use. */
export function openAudio(): NonNullable<typeof audio> {
  if (audio) return audio;
  const context = new AudioContext();
  const report = (): void => void (isAudioRunning.value = context.state === 'running');
  context.addEventListener('statechange', report);
  report();
  return (audio = { context, mixer: new Mixer(context) });
}

function wake(): void {
  if (wantsSound.peek() && audio?.context.state !== 'running') void openAudio().context.resume();
}

/** Resumes audio on every tap. Safari allows audio to start only during a tap, and suspends it when the phone locks. */
export function startSoundOnTaps(): void {
  for (const type of ['click', 'touchend', 'keydown']) window.addEventListener(type, wake, { capture: true });
}

/** Plays a sound, and buzzes the phone if it is that of a hit or a kill. */
export function playSound(sound: Sound, options?: SoundOptions): void {
  buzz(sound);
  if (!wantsSound.peek() || (isUntouched() && !isAudioRunning.peek())) return;
  const { context, mixer } = openAudio();
  if (context.state === 'running') return mixer.playSound(sound, options);
  const askedAt = performance.now();
  void context
    .resume()
    .then(() => performance.now() - askedAt < LATEST_MS && mixer.playSound(sound, options));
}
