import { at, type Seat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { seatNames } from '../../text/names';
import { EssentialsButton } from '../learn/rule-book';
import { Facts } from './facts';
import { HostTools } from './host-tools';
import { Invite } from './invite';
import { MoreLinks } from './more-links';
import { OfferButtons } from './offers';
import type { MatchProps } from './props';

type MenuProps = MatchProps & { readonly seq: number; readonly onDone: () => void };

export function MatchMenu(props: MenuProps): VNode {
  const { session, table, live } = props;
  const inPlay = table.phase === 'playing' ? session.rules.contenders(live.state) : [];
  return (
    <>
      <Facts {...props} />
      <EssentialsButton game={live.game} />
      <OfferButtons {...props} />
      {session.standing.value.seats
        .filter((seat) => inPlay.includes(seat))
        .map((seat) => (
          <OwnSeat key={seat} {...props} seat={seat} />
        ))}
      <Invite code={session.code} />
      <MoreLinks {...props} />

      <HostTools {...props} />
    </>
  );
}

function OwnSeat({ session, table, seat, onDone }: MenuProps & { seat: Seat }): VNode {
  const [asking, setAsking] = useState<'resign' | 'leave' | null>(null);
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
      <strong class="name">{at(seatNames(table.seats), seat)}</strong>
      <div class="row wrap fill">
        <button onClick={() => handTo('normal')}>{t('hand-over')}</button>
        <button onClick={() => (asking === 'leave' ? handTo('human') : setAsking('leave'))}>
          {t(asking === 'leave' ? 'really-leave' : 'leave-seat')}
        </button>
        <button class="danger" onClick={asking === 'resign' ? resign : () => setAsking('resign')}>
          {t(asking === 'resign' ? 'really-resign' : 'resign')}
        </button>
      </div>
    </div>
  );
}
