import { at } from '@tabletop-tanks/shared/basics/lists';
import { isAwaited, peopleAmong, seatsAwaited } from '@tabletop-tanks/shared/match/permissions';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { inbox } from '../../../data/player/inbox';
import { t } from '../../../text';
import { Icon, Notice } from '../../../ui/controls';
import type { PlayProps } from '../../battle/live/props';
import { AlertOffer } from '../../player/parts';
import { WaitNote } from '../seats/waiting';

/** The inbox has the most urgent first, and this match may be the first of them. */
function NextMatch({ code }: { code: string }): VNode | null {
  const next = inbox.value?.matches.find((match) => match.standing === 'your-turn' && match.code !== code);
  if (!next) return null;
  return (
    <Notice
      tone="offer"
      actions={
        <Link href={`/m/${next.code}`} class="button">
          {t('next-match')} <Icon name="east" />
        </Link>
      }
    />
  );
}

const HOUR_SECONDS = 3600;

/** Notices of things to do while waiting for another player. */
export function WaitingNotices(props: PlayProps): VNode {
  const { session, room } = props;
  const { seats, player } = session.role.value;
  const awaited = isAwaited(props) ? [] : peopleAmong(room.seats, seatsAwaited(props));
  const isWaiting = player !== undefined && seats.length > 0 && awaited.length > 0;
  const mayBeLong =
    room.turnSeconds === 0
      ? awaited.some((seat) => !at(room.seats, seat).online)
      : room.turnSeconds >= HOUR_SECONDS;
  return (
    <>
      <WaitNote {...props} />
      {isWaiting && mayBeLong && <AlertOffer />}
      {/* A party's round closes within seconds, unless its clock is long. */}
      {isWaiting && (mayBeLong || !room.party) && <NextMatch code={session.code} />}
    </>
  );
}
