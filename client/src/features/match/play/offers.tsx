import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import {
  hasOffered,
  offerRefusal,
  ownContenders,
  wouldCarry,
  type OfferKind,
  type Situation,
} from '@tabletop-tanks/shared/match/permissions';
import type { VNode } from 'preact';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { ConfirmButton, Notice, type Question } from '../../../ui/controls';
import type { PlayProps } from '../../battle/live/props';
import { Interruption } from './interruption';

const KINDS = ['draw', 'pause'] as const;

function hasAgreed(situation: Situation, kind: OfferKind): boolean {
  return ownContenders(situation).some((seat) => hasOffered(at(situation.room.seats, seat), kind));
}

/** Asks for confirmation only before the final yes to a draw, which cannot be withdrawn. */
function questionFor(situation: Situation, kind: OfferKind): Question | null {
  return kind === 'draw' && wouldCarry(situation, kind)
    ? { title: t('ask-draw'), text: t('draw-cost'), yes: t('really-draw') }
    : null;
}

export function OfferButtons(props: PlayProps & { onDone: () => void }): VNode | null {
  const kinds = KINDS.filter((kind) => !offerRefusal(props, { kind, agree: true }));
  if (kinds.length === 0) return null;
  return (
    <div class="row wrap fill">
      {kinds.map((kind) => {
        const isMade = hasAgreed(props, kind);
        const send = (): void => {
          props.session.offer({ kind, agree: !isMade });
          props.onDone();
        };
        return (
          <ConfirmButton key={kind} question={isMade ? null : questionFor(props, kind)} onConfirm={send}>
            {t(`${isMade ? 'withdraw' : 'offer'}-${kind}`)}
          </ConfirmButton>
        );
      })}
    </div>
  );
}

/** Shows an offer that this device has not answered yet. */
export function OfferNotice(props: PlayProps): VNode | null {
  const { session, room } = props;
  const offererOf = (kind: OfferKind): Seat => room.seats.findIndex((seat) => hasOffered(seat, kind));
  const kind = KINDS.find(
    (kind) => offererOf(kind) >= 0 && !hasAgreed(props, kind) && !offerRefusal(props, { kind, agree: false }),
  );
  if (!kind) return null;
  return (
    <Notice
      key={kind}
      tone="offer"
      actions={
        <>
          <ConfirmButton
            class="primary"
            question={questionFor(props, kind)}
            onConfirm={() => session.offer({ kind, agree: true })}
          >
            {t('accept')}
          </ConfirmButton>
          <button onClick={() => session.offer({ kind, agree: false })}>{t('decline')}</button>
        </>
      }
    >
      {t(`offers-${kind}`, { name: at(seatNames(room.seats), offererOf(kind)) })}
    </Notice>
  );
}

export function PauseNotice(props: PlayProps): VNode {
  const resume = { kind: 'pause', agree: false } as const;
  return (
    <Interruption text={t('paused')}>
      {!offerRefusal(props, resume) && (
        <button class="primary" onClick={() => props.session.offer(resume)}>
          {t('resume')}
        </button>
      )}
    </Interruption>
  );
}
