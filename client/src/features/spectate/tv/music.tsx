// The big screen's theme and its controls.
import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isAudioRunning, openAudio, startSoundOnTaps } from '../../../board/sound/play';
import { themeFor, type Arrangement } from '../../../board/sound/theme';
import { lengthOf } from '../../../board/sound/voice';
import { musicVolume, wantsQuiet, wantsSound } from '../../../data/storage/preferences';
import { Icon } from '../../../ui/controls';
import { t } from '../text';

const FADE_SECONDS = 0.2;

/** Only one theme plays at a time, though a club's screen shows several matches. */
let playing: { readonly owner: object; readonly gain: AudioParam; readonly until: number } | null = null;

function fadeTo(volume: number): void {
  playing?.gain.setTargetAtTime(volume, openAudio().context.currentTime, FADE_SECONDS);
}

/** Squared, because the ear hears a halved amplitude as only a little quieter. */
const gainWanted = (): number => (wantsSound.value && !wantsQuiet.value ? (musicVolume.value / 100) ** 2 : 0);

/** Plays the theme once, as soon as sound is allowed, and again if `cue` changes after it has ended. It never loops. */
export function Theme({ arrangement, cue }: { arrangement: Arrangement; cue?: unknown }): null {
  const owner = useRef();
  const isAudible = isAudioRunning.value && gainWanted() > 0;
  useEffect(() => {
    if (!isAudible || document.hidden) return;
    const { context, mixer } = openAudio();
    if (playing && context.currentTime < playing.until) return;
    const voices = themeFor(arrangement);
    const gain = mixer.playVoices(voices, { volume: gainWanted() });
    playing = { owner, gain, until: context.currentTime + Math.max(...voices.map(lengthOf)) };
  }, [isAudible, cue]);
  useSignalEffect(() => fadeTo(gainWanted()));
  useEffect(
    () => () => {
      if (playing?.owner !== owner) return;
      fadeTo(0);
      playing = null;
    },
    [],
  );
  return null;
}

export function MusicVolume(): VNode {
  return (
    <label class="row tight music-volume">
      {t('music')}
      <input
        type="range"
        step={10}
        value={musicVolume.value}
        disabled={!wantsSound.value || wantsQuiet.value}
        onInput={(event) => (musicVolume.value = event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** Starts sound if the browser allows that without a tap, and otherwise asks for one. Any tap or key will do. */
export function SoundPrompt(): VNode | null {
  useEffect(() => {
    startSoundOnTaps();
    if (wantsSound.peek()) openAudio();
  }, []);
  if (isAudioRunning.value || !wantsSound.value) return null;
  return (
    <button
      class="sound-prompt"
      title={t('sound-on')}
      aria-label={t('sound-on')}
      onClick={() => void openAudio().context.resume()}
    >
      <Icon name="muted" /> <span>{t('sound-on')}</span>
    </button>
  );
}
