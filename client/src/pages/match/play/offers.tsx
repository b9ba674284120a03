import { at, type Seat, type TableSeat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { AskingButton, type Question } from '../../../kit/controls/asking-button';
import { Notice } from './notice';
import type { MatchProps } from '../props';

const KINDS = ['draw', 'pause'] as const;
const offers = (seat: TableSeat, kind: (typeof KINDS)[number]): boolean =>
  kind === 'draw' ? seat.offersDraw : seat.offersPause;

function ownSeatInPlay({ session, table, live }: MatchProps): Seat | undefined {
  return table.phase === 'playing'
    ? session.rules.contenders(live.state).find((seat) => session.standing.value.seats.includes(seat))
    : undefined;
}

/** A yes can be withdrawn, unless it is the last one that a draw needs. */
function questionFor({ session, table, live }: MatchProps, kind: (typeof KINDS)[number]): Question | null {
  const isAgreed = (seat: Seat): boolean =>
    session.standing.value.seats.includes(seat) || at(table.seats, seat).offersDraw;
  return kind === 'draw' && session.rules.contenders(live.state).every(isAgreed)
    ? { title: t('ask-draw'), text: t('draw-cost'), yes: t('really-draw') }
    : null;
}

export function OfferButtons(props: MatchProps & { onDone: () => void }): VNode | null {
  const { session, table, onDone } = props;
  const seat = ownSeatInPlay(props);
  if (seat === undefined) return null;
  const areAllPeople = session.rules
    .contenders(props.live.state)
    .every((other) => at(table.seats, other).kind === 'human');
  return (
    <div class="row wrap fill">
      {KINDS.filter((kind) => (kind === 'draw' ? areAllPeople : table.turnSeconds > 0 && !table.paused)).map(
        (kind) => {
          const isMade = offers(at(table.seats, seat), kind);
          const send = (): void => {
            session.send('offer', { kind, agree: !isMade });
            onDone();
          };
          return (
            <AskingButton key={kind} question={isMade ? null : questionFor(props, kind)} onConfirm={send}>
              {t(`${isMade ? 'withdraw' : 'offer'}-${kind}`)}
            </AskingButton>
          );
        },
      )}
    </div>
  );
}

/** An offer that this device has yet to answer. */
export function OfferNotice(props: MatchProps): VNode | null {
  const { session, table } = props;
  const seat = ownSeatInPlay(props);
  const kind = KINDS.find(
    (candidate) =>
      seat !== undefined &&
      !offers(at(table.seats, seat), candidate) &&
      table.seats.some((other) => offers(other, candidate)),
  );
  if (!kind) return null;
  const name = at(
    seatNames(table.seats),
    table.seats.findIndex((other) => offers(other, kind)),
  );
  return (
    <div class="card offer">
      <Notice text={t(`offers-${kind}`, { name })}>
        <AskingButton
          class="primary"
          question={questionFor(props, kind)}
          onConfirm={() => session.send('offer', { kind, agree: true })}
        >
          {t('accept')}
        </AskingButton>
        <button onClick={() => session.send('offer', { kind, agree: false })}>{t('decline')}</button>
      </Notice>
    </div>
  );
}

export function PauseNotice(props: MatchProps): VNode {
  const resume = (): void => void props.session.send('offer', { kind: 'pause', agree: false });
  return (
    <Notice text={t('paused')}>
      {ownSeatInPlay(props) !== undefined && (
        <button class="primary" onClick={resume}>
          {t('resume')}
        </button>
      )}
    </Notice>
  );
}
