import { SHOW, type Aim } from '@tabletop-tanks/shared/protocol/show';
import { throttle } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as z from 'zod';
import type { Session } from '../../../data/session/session';
import { hidesOwnAim } from '../../../data/storage/preferences';
import { useDraft } from '../../../data/storage/slot';
import type { Scene } from '../../../games/common/game-view';
import { Notice, useTimeout } from '../../../ui/controls';
import type { PlayProps } from '../../battle/live/props';
import { t } from '../text';
import './audience.css';
import { AudienceCount } from './count';

const NOTE_MS = 5000;

/** Streams the player's aim to spectators. The returned function stops that and clears the aim. */
function sendAim(session: Session, scene: Scene): () => void {
  const send = (aim: Aim | null): void => {
    const seq = session.live.peek()?.seq;
    if (aim && seq !== undefined && !session.pending.peek())
      session.signal('aim', { seq, ...aim, intents: [...aim.intents] });
  };
  const sendSoon = throttle(() => send(scene.aim.peek()), SHOW.tickMs);
  const stop = scene.aim.subscribe((aim) => aim && sendSoon());
  return () => {
    stop();
    sendSoon.cancel();
    send(scene.aim.peek() && { intents: [] });
  };
}

/** Shows a player the spectator count, and toggles whether spectators see their aim. */
export function AimSwitch({ session, room, scene }: PlayProps & { scene: Scene | null }): VNode {
  const choice = useDraft(`aim:${session.series}`, z.boolean());
  const isOn = choice.value ?? (room.liveAim && !hidesOwnAim.value);
  const isOnline = session.status.value === 'online';
  const [showsNote, setShowsNote] = useState(false);
  useEffect(() => (isOn && isOnline && scene ? sendAim(session, scene) : undefined), [isOn, isOnline, scene]);
  useEffect(() => setShowsNote(isOn || choice.value !== null), [isOn]);
  useTimeout(() => setShowsNote(false), NOTE_MS, [isOn]);
  const flip = (): void => {
    choice.write(!isOn);
    if (room.liveAim) hidesOwnAim.value = isOn;
  };
  return (
    <>
      <button class="audience aim-switch" title={t('aim-switch')} aria-pressed={isOn} onClick={flip}>
        <AudienceCount count={room.spectators} />
        <span class="unseen">{t('aim-switch')}</span>
        {isOn && (
          <span class="on-air" aria-hidden="true">
            {t('aim-on')}
          </span>
        )}
      </button>
      {showsNote && (
        <Notice key={String(isOn)} tone="aside">
          {t(isOn ? 'aim-shown' : 'aim-hidden')}
        </Notice>
      )}
    </>
  );
}
