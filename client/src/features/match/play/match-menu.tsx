import { at } from '@tabletop-tanks/shared/basics/lists';
import { teamOf, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { resignRefusal } from '@tabletop-tanks/shared/match/permissions';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { shareUrl } from '../../../data/net/share-url';
import { linkTokenFor, makeSeatFragment, tokensFor } from '../../../data/storage/credentials';
import { t } from '../../../text';
import { pastNames, seatNames } from '../../../text/names';
import { ConfirmButton, CopyField, useLoaded } from '../../../ui/controls';
import { SetupTags } from '../../battle/live/facts';
import type { PlayProps } from '../../battle/live/props';
import { RulesSummaryButton } from '../../battle/rule-book';
import { DoodleButtons, OthersDoodles } from '../../doodle/match-doodles';
import { HostTools, VisibilitySwitches, WhoSees } from '../audience/audience-settings';
import { Invite } from '../audience/invite';
import { leaveQuestion, ReclaimButton } from '../seats/seat-controls';
import { NudgeButton } from '../seats/waiting';
import { OfferButtons } from './offers';

type MenuProps = PlayProps & { readonly seq: number; readonly onDone: () => void };

export function MatchMenu(props: MenuProps): VNode {
  const { role, live, session } = props;
  return (
    <>
      <SetupTags {...props} />
      <WhoSees {...props} />
      <RulesSummaryButton view={props.view} live={live} />
      <DoodleButtons {...props} />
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
      <OthersDoodles {...props} />
      <HostTools {...props} />
    </>
  );
}

function OwnSeat({ session, room, live, contenders, seat, onDone }: MenuProps & { seat: Seat }): VNode {
  const name = at(seatNames(room.seats), seat);
  const hasPartner = teamOf(live.state, seat).some((other) => other !== seat && contenders.includes(other));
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
          <ConfirmButton question={leaveQuestion(room, name)} onConfirm={() => handTo('human')}>
            {t('leave-seat')}
          </ConfirmButton>
        )}
        <ConfirmButton
          class="danger"
          question={{
            title: t('ask-resign'),
            text: t(hasPartner ? 'resign-team' : 'resign-cost', { name }),
            yes: t('really-resign'),
          }}
          onConfirm={resign}
        >
          {t('resign')}
        </ConfirmButton>
      </div>
      {!room.inEvent && !session.isLocal && <small>{t('hand-over-cost')}</small>}
    </div>
  );
}

function LabelledLink({ label, link }: { label: string; link: string }): VNode {
  return (
    <div>
      <small>{label}</small>
      <CopyField label={label} text={link} />
    </div>
  );
}

/** Each seat has its own token, so that on a shared device one player's link cannot take the other's seat. */
function SeatLink({
  session,
  room,
  role,
  root,
  seat,
}: PlayProps & { root: string; seat: Seat }): VNode | null {
  const [token, setToken] = useState(() => linkTokenFor(session.series, seat));
  const isRevoked = session.refusal.value?.code === 'link-revoked';
  useEffect(() => {
    if (isRevoked) setToken(linkTokenFor(session.series, seat, { isRevoked }));
  }, [isRevoked]);
  const isOnline = session.status.value === 'online';
  useEffect(() => {
    if (isOnline) session.send('share', { seat, token });
  }, [isOnline, token]);
  if (!isOnline) return null;
  const isAlone = role.seats.length === 1;
  const fragment = makeSeatFragment({
    token,
    hostToken: isAlone ? tokensFor(session.series).hostToken : undefined,
  });
  return (
    <LabelledLink
      label={isAlone ? t('seat-link') : t('seat-link-of', { name: at(pastNames(room.seats), seat) })}
      link={`${root}m/${session.code}${fragment}`}
    />
  );
}

function MoreLinks({ seq, ...props }: PlayProps & { seq: number }): VNode | null {
  const { code } = props.session;
  const root = useLoaded(() => shareUrl(''));
  const [isOpen, setOpen] = useState(false);
  if (!root) return null;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('more-links')}</summary>
      <div class="stack tight">
        <LabelledLink label={t('move-link', { seq })} link={`${root}m/${code}?move=${seq}`} />
        <LabelledLink label={t('tv-link')} link={`${root}tv/${code}`} />
        <LabelledLink label={t('embed-link')} link={`${root}embed/${code}`} />
        {isOpen && props.role.seats.map((seat) => <SeatLink key={seat} {...props} root={root} seat={seat} />)}
      </div>
    </details>
  );
}
