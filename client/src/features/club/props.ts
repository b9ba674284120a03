import type { ClubRoomState, ShownClub } from '@tabletop-tanks/shared/club/room-state';
import type { MemberView } from '@tabletop-tanks/shared/club/views';
import { FORMER_PLAYER } from '@tabletop-tanks/shared/text/names';
import { personName } from '../../text/names';

export interface ClubProps {
  readonly club: ShownClub & Pick<ClubRoomState, 'chat' | 'daily'>;
  /** This device's player. */
  readonly member: MemberView;
  readonly nameOf: (player: string) => string;
}

export function namesIn({
  members,
  formerMembers,
}: Pick<ShownClub, 'members' | 'formerMembers'>): ClubProps['nameOf'] {
  const labels = new Map([...members, ...formerMembers].map(({ id, label }) => [id, label]));
  return (player) => personName(labels.get(player) ?? FORMER_PLAYER);
}
