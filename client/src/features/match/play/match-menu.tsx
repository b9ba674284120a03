import { at, type Seat } from '@tabletop-tanks/shared';
import { resignRefusal } from '@tabletop-tanks/shared/match';
import type { VNode } from 'preact';
import { AskingButton } from '../../../ui/controls';
import { t } from '../../../text';
import { seatNames } from '../../../text/names';
import { EssentialsButton } from '../../battle/rule-book';
import { HostTools } from '../audience/host-tools';
import { Invite } from '../audience/invite';
import { VisibilitySwitches, WhoSees } from '../audience/visibility';
import { Facts } from '../../battle/live/facts';
import type { PlayProps } from '../../battle/live/props';
import { leaveQuestion, ReclaimButton } from '../seats/seat-controls';
import { NudgeButton } from '../seats/waiting';
import { MoreLinks } from './more-links';
import { OfferButtons } from './offers';

type MenuProps = PlayProps & { readonly seq: number; readonly onDone: () => void };

export function MatchMenu(props: MenuProps): VNode {
  const { role, live, session } = props;
  return (
    <>
      <Facts {...props} />
      <WhoSees {...props} />
      <EssentialsButton game={live.game} />
      <OfferButtons {...props} />
      <NudgeButton {...props} />
      {role.seats
        .filter((seat) => !resignRefusal(props, seat))
        .map((seat) => (
          <OwnSeat key={seat} {...props} seat={seat} />
        ))}
      {!session.isLocal && (
        <>
          <Invite {...props} />
          <MoreLinks {...props} />
        </>
      )}
      <VisibilitySwitches {...props} />
      <HostTools {...props} />
    </>
  );
}

function OwnSeat({ session, room, seat, onDone }: MenuProps & { seat: Seat }): VNode {
  const name = at(seatNames(room.seats), seat);
  const resign = (): void => {
    session.send('resign', { seat });
    onDone();
  };
  const handTo = (kind: 'human' | 'normal'): void => {
    session.send('setSeat', { seat, kind });
    onDone();
  };
  return (
    <div class="stack tight">
      <strong class="name">{name}</strong>
      <div class="row wrap fill">
        {at(room.seats, seat).kind === 'human' ? (
          !room.inEvent && <button onClick={() => handTo('normal')}>{t('hand-over')}</button>
        ) : (
          <ReclaimButton {...{ session, room, seat, onDone }} />
        )}
        {!at(room.seats, seat).reserved && !session.isLocal && (
          <AskingButton question={leaveQuestion(room, name)} onConfirm={() => handTo('human')}>
            {t('leave-seat')}
          </AskingButton>
        )}
        <AskingButton
          class="danger"
          question={{ title: t('ask-resign'), text: t('resign-cost', { name }), yes: t('really-resign') }}
          onConfirm={resign}
        >
          {t('resign')}
        </AskingButton>
      </div>
      {!room.inEvent && !session.isLocal && <small>{t('hand-over-cost')}</small>}
    </div>
  );
}
