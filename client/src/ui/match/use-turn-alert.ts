import { useEffect, useRef } from 'preact/hooks';
import type { Session } from '../../net/session';
import { wantsNotification, wantsSound } from '../../preferences';
import { t } from '../../text';

const CHIME_HERTZ = [660, 880];
let audio: AudioContext | undefined;

function chime(): void {
  // Browsers keep a page silent until it has been touched.
  if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  CHIME_HERTZ.forEach((frequency, note) => {
    const start = context.currentTime + note * 0.11;
    const [tone, volume] = [
      new OscillatorNode(context, { frequency, type: 'triangle' }),
      new GainNode(context),
    ];
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

function notify(code: string): void {
  try {
    new Notification(t('your-turn'), { body: t('product'), icon: 'icon-turn.svg', tag: code }).onclick = () =>
      window.focus();
  } catch {
    // Some phones allow notifications only from a service worker. The title and the sound still tell.
  }
}

/** Calls the player back when their turn comes. Gives the words for the tab's title. */
export function useTurnAlert(session: Session, isWanted: boolean): string | undefined {
  const wasWanted = useRef(isWanted);
  useEffect(() => {
    if (isWanted && !wasWanted.current) {
      if (wantsSound.peek()) chime();
      if (wantsNotification.peek() && !document.hasFocus()) notify(session.code);
    }
    wasWanted.current = isWanted;
  }, [isWanted, session]);
  return isWanted ? t('your-turn') : undefined;
}
