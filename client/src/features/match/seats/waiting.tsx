// Nudges and countdowns, for the player who waits and for the one who is being waited for.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { countDownRefusal, nudgeRefusal } from '@tabletop-tanks/shared/match/permissions';
import { TIMEOUTS_TO_FORFEIT } from '@tabletop-tanks/shared/protocol/room-state';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../../../board/sound/play';
import { isInQuietMode } from '../../../games/registry';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { Countdown, IconButton, useTimeout } from '../../../ui/controls';
import type { PlayProps } from '../../battle/live/props';
import './timeout-note.css';

function Note({ name, count }: { name: string | null; count: number }): VNode | null {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  const left = TIMEOUTS_TO_FORFEIT - count;
  return (
    <div class="row tight" role="alert">
      <p class="grow">
        {name && <strong>{name}: </strong>}
        {left > 0 ? t('turn-timed-out', { count }) : t('timed-out-for-good', { count })}{' '}
        {left > 0 && <strong>{t('timeouts-left', { left })}</strong>}
      </p>
      <IconButton icon="close" label={t('close')} onClick={() => setClosed(true)} />
    </div>
  );
}

/** Reports timed-out turns until the player moves again, since they were probably away at the time. */
export function TimeoutNotes({ room, role }: PlayProps): VNode | null {
  if (room.phase !== 'playing' || room.turnSeconds === 0) return null;
  return (
    <div class="timeout-notes">
      {role.seats.map((seat) => {
        const { kind, timeouts } = at(room.seats, seat);
        const name = role.seats.length > 1 ? at(seatNames(room.seats), seat) : null;
        return (
          kind === 'human' &&
          timeouts > 0 && <Note key={`${seat} ${timeouts}`} name={name} count={timeouts} />
        );
      })}
    </div>
  );
}

/** The nudge button appears on the battlefield after this long. It is always in the menu. */
const IDLE_MS = 45_000;

const nameOf = ({ room }: PlayProps, seat: Seat): { name: string } => ({
  name: at(seatNames(room.seats), seat),
});

export function NudgeButton({ onDone, ...props }: PlayProps & { onDone?: () => void }): VNode | null {
  const seat = props.toAct.find((other) => !nudgeRefusal(props, other) || !countDownRefusal(props, other));
  if (seat === undefined) return null;
  const step = nudgeRefusal(props, seat) ? 'countDown' : 'nudge';
  const send = (): void => {
    props.session.send(step, { seat });
    onDone?.();
  };
  return (
    <button key={step} onClick={send}>
      {t(step === 'nudge' ? 'nudge' : 'count-down', nameOf(props, seat))}
    </button>
  );
}

export function WaitNote(props: PlayProps): VNode | null {
  const { room, role, toAct, live } = props;
  const [idleSeq, setIdleSeq] = useState<number | null>(null);
  useTimeout(() => setIdleSeq(live.seq), IDLE_MS, [live.seq]);
  const seat = toAct.find((other) => !role.seats.includes(other));
  if (seat === undefined || toAct.some((own) => role.seats.includes(own))) return null;
  const { nudge, waitSeconds, online, absent } = at(room.seats, seat);
  if (absent) return null;
  if (waitSeconds > 0)
    return (
      <p class="card">
        {t(online ? 'counting-down' : 'is-away', nameOf(props, seat))} <Countdown seconds={waitSeconds} />
      </p>
    );
  if (nudge === 'sent')
    return (
      <p class="card" role="status">
        {t('was-nudged', nameOf(props, seat))}
      </p>
    );
  return idleSeq === live.seq || nudge === 'ignored' ? <NudgeButton {...props} /> : null;
}

export function NudgedNote({ room, role, live }: PlayProps): VNode | null {
  const own = role.seats.map((seat) => at(room.seats, seat)).find(({ nudge }) => nudge !== '');
  const stage = own && (own.nudge === 'countdown' ? 'countdown' : 'nudge');
  useEffect(() => {
    if (stage && !isInQuietMode(live.game)) playSound('chime');
  }, [stage]);
  if (!own) return null;
  return (
    <p class="field-note urgent" role="alert">
      {t(own.absent ? 'you-are-absent' : stage === 'countdown' ? 'your-countdown' : 'you-are-nudged')}{' '}
      {own.waitSeconds > 0 && <Countdown seconds={own.waitSeconds} />}
    </p>
  );
}
