// Nudges and countdowns, for the player who waits and for the one who is being waited for.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { PARTY } from '@tabletop-tanks/shared/engine/party';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { countDownRefusal, nudgeRefusal, seatsAwaited } from '@tabletop-tanks/shared/match/permissions';
import { TIMEOUTS_TO_FORFEIT } from '@tabletop-tanks/shared/protocol/room-state';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../../../board/sound/play';
import { isInQuietMode } from '../../../games/registry';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { Countdown, IconButton, Notice, useTimeout } from '../../../ui/controls';
import type { PlayProps } from '../../battle/live/props';

function Note({ name, count }: { name: string | null; count: number }): VNode | null {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  const left = TIMEOUTS_TO_FORFEIT - count;
  return (
    <Notice
      tone="urgent"
      actions={<IconButton icon="close" label={t('close')} onClick={() => setClosed(true)} />}
    >
      {name && <strong>{name}: </strong>}
      {left > 0 ? t('turn-timed-out', { count }) : t('timed-out-for-good', { count })}{' '}
      {left > 0 && <strong>{t('timeouts-left', { left })}</strong>}
    </Notice>
  );
}

const OUT_NOTE_MS = 8000;

/** Explains the watchers' buttons to a player who has just gone out. */
export function OutNote(): VNode | null {
  const [isOver, setOver] = useState(false);
  useTimeout(() => setOver(true), OUT_NOTE_MS, []);
  return isOver ? null : <Notice>{t('you-are-out')}</Notice>;
}

/** Nobody forfeits a party, so a missed round is only mentioned, until the player's next order. */
function MissedRound({ misses }: { misses: number }): VNode {
  const left = PARTY.missesToStandIn - misses;
  return (
    <Notice tone="aside">{t(left > 1 ? 'missed-round' : left > 0 ? 'missed-again' : 'stand-in-note')}</Notice>
  );
}

/** Reports timed-out turns until the player moves again, since they were probably away at the time. */
export function TimeoutNotes({ room, role, live }: PlayProps): VNode | null {
  if (room.phase !== 'playing' || room.turnSeconds === 0) return null;
  if (live.state.party) {
    const misses = Math.max(0, ...role.seats.map((seat) => at(room.seats, seat).timeouts));
    return misses > 0 ? <MissedRound misses={misses} /> : null;
  }
  return (
    <>
      {role.seats.map((seat) => {
        const { kind, timeouts } = at(room.seats, seat);
        const name = role.seats.length > 1 ? at(seatNames(room.seats), seat) : null;
        return (
          kind === 'human' &&
          timeouts > 0 && <Note key={`${seat} ${timeouts}`} name={name} count={timeouts} />
        );
      })}
    </>
  );
}

/** The nudge button appears as a notice after this long. It is always in the menu. */
const IDLE_MS = 45_000;

const nameOf = ({ room }: PlayProps, seat: Seat): { name: string } => ({
  name: at(seatNames(room.seats), seat),
});

const seatToNudge = (props: PlayProps): Seat | undefined =>
  props.toAct.find((seat) => !nudgeRefusal(props, seat) || !countDownRefusal(props, seat));

export function NudgeButton({ onDone, ...props }: PlayProps & { onDone?: () => void }): VNode | null {
  const seat = seatToNudge(props);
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
  const { room, role, live } = props;
  const toAct = seatsAwaited(props);
  const [idleSeq, setIdleSeq] = useState<number | null>(null);
  useTimeout(() => setIdleSeq(live.seq), IDLE_MS, [live.seq]);
  const seat = toAct.find((other) => !role.seats.includes(other));
  if (seat === undefined || toAct.some((own) => role.seats.includes(own))) return null;
  const { nudge, waitSeconds, online, absent } = at(room.seats, seat);
  if (absent) return null;
  if (waitSeconds > 0)
    return (
      <Notice key="countdown">
        {t(online ? 'counting-down' : 'is-away', nameOf(props, seat))} <Countdown seconds={waitSeconds} />
      </Notice>
    );
  if (nudge === 'sent') return <Notice key="nudged">{t('was-nudged', nameOf(props, seat))}</Notice>;
  const isDue = (idleSeq === live.seq || nudge === 'ignored') && seatToNudge(props) !== undefined;
  return isDue ? <Notice actions={<NudgeButton {...props} />} /> : null;
}

export function NudgedNote({ room, role, live }: PlayProps): VNode | null {
  const own = role.seats.map((seat) => at(room.seats, seat)).find(({ nudge }) => nudge !== '');
  const stage = own && (own.nudge === 'countdown' ? 'countdown' : 'nudge');
  useEffect(() => {
    if (stage && !isInQuietMode(live.game)) playSound('chime');
  }, [stage]);
  if (!own) return null;
  return (
    <Notice key={stage} tone="urgent">
      {t(own.absent ? 'you-are-absent' : stage === 'countdown' ? 'your-countdown' : 'you-are-nudged')}{' '}
      {own.waitSeconds > 0 && <Countdown seconds={own.waitSeconds} />}
    </Notice>
  );
}
