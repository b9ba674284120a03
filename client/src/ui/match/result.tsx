import { at, type Outcome } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { t } from '../../text';
import { say, seatNames } from '../../text/names';
import { Emblem } from '../parts/emblem';
import type { MatchProps } from './props';

export function Result(props: MatchProps & { outcome: Outcome }): VNode {
  const { session, view, table, live, outcome } = props;
  const ownSeats = session.standing.value.seats;
  const winner = outcome.result === 'win' ? outcome.winner : null;
  const isOwnWin = ownSeats.length === 1 && ownSeats[0] === winner;
  return (
    <div class="stack result">
      <h1 class="turn" aria-live="polite">
        {winner !== null && <Emblem seat={winner} />}
        <span class="name">
          {winner === null
            ? t('draw')
            : isOwnWin
              ? t('you-win')
              : t('wins', { name: at(seatNames(table.seats), winner) })}
        </span>
      </h1>
      <p class="muted">{say({ code: `end-${outcome.reason}`, params: {} }, view.module)}</p>
      <div class="row fill">
        <RematchButton {...props} />
        <Link href={`/new/${live.game}`} class="button">
          {t('new-match')}
        </Link>
      </div>
    </div>
  );
}

function RematchButton({ session, table }: MatchProps): VNode | null {
  const [ownSeat] = session.standing.value.seats;
  if (table.rematchCode)
    return (
      <Link href={`/m/${table.rematchCode}`} class="button primary">
        {t('go-to-rematch')}
      </Link>
    );
  if (ownSeat === undefined) return null;
  if (at(table.seats, ownSeat).wantsRematch) return <button disabled>{t('rematch-asked')}</button>;
  const isOffered = table.seats.some((seat) => seat.wantsRematch);
  return (
    <button class="primary" onClick={() => session.send('rematch', null)}>
      {t(isOffered ? 'accept-rematch' : 'rematch')}
    </button>
  );
}
