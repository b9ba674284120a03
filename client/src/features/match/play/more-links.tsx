import { at, type Seat } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CopyField, useLoaded } from '../../../ui/controls';
import { shareUrl } from '../../../data/net/share-url';
import { linkTokenFor, makeSeatFragment, tokensFor } from '../../../data/storage/credentials';
import { t } from '../../../text';
import { pastNames } from '../../../text/names';
import type { PlayProps } from '../../battle/live/props';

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

export function MoreLinks({ seq, ...props }: PlayProps & { seq: number }): VNode | null {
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
