import { at } from '@tabletop-tanks/shared/basics/lists';
import { hasWon } from '@tabletop-tanks/shared/engine/ending';
import type { AnyState } from '@tabletop-tanks/shared/engine/game';
import { PARTY } from '@tabletop-tanks/shared/engine/party';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { VNode } from 'preact';
import type { Session } from '../../../data/session/session';
import { t } from '../../../text';
import { timeInWords } from '../../../text/time';
import { useTicking } from '../../../ui/controls';
import type { PlayProps } from './props';

const HURRY_SECONDS = 10;

export function TurnClock({ session, isPaused }: { session: Session; isPaused: boolean }): VNode | null {
  useTicking();
  const clock = session.clock.value;
  if (!clock) return null;
  const seconds = Math.ceil(
    Math.max(0, clock.leftMs - (isPaused ? 0 : Math.max(0, performance.now() - clock.at))) / 1000,
  );
  return (
    <span class={seconds <= HURRY_SECONDS ? 'clock hurry' : 'clock'} role="timer" title={t('time-left')}>
      {timeInWords(seconds)}
    </span>
  );
}

/** `state` is the one on screen, so that a win is not counted before its last shot has landed. */
type SeatProps = PlayProps & { readonly seat: Seat; readonly state: AnyState };

/** A player's wins in the series, their offer of a draw, and their absence. */
export function SeatFacts({ session, room, state, seat }: SeatProps): VNode {
  const { kind, name, online, wins, timeouts, offersDraw } = at(room.seats, seat);
  const outcome = session.rules.outcome(state);
  const total = wins + Number(hasWon(outcome, seat));
  const isAway = !outcome && kind === 'human' && name !== '' && !online;
  return (
    <>
      {session.isRematch && <small class="wins">{t('series-wins', { wins: total })}</small>}
      {offersDraw && !outcome && <small>{t('would-draw')}</small>}
      {isAway ? (
        <small class="away">{t('offline')}</small>
      ) : (
        !outcome &&
        timeouts > 0 && (
          <small class="away">
            {state.party && timeouts >= PARTY.missesToStandIn
              ? t('bot-stands-in')
              : t('timeouts', { count: timeouts })}
          </small>
        )
      )}
    </>
  );
}
