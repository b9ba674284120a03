import { FORMER_PLAYER } from '@tabletop-tanks/shared';
import type { ClubView, MemberView } from '@tabletop-tanks/shared/club';
import { personName } from '../../text/names';

export interface ClubProps {
  readonly club: ClubView;
  /** This device's player. */
  readonly member: MemberView;
  readonly nameOf: (player: string) => string;
  /** Loads the club again. */
  readonly refresh: () => void;
}

export function namesIn({ members, formerMembers }: ClubView): ClubProps['nameOf'] {
  const labels = new Map([...members, ...formerMembers].map(({ id, label }) => [id, label]));
  return (player) => personName(labels.get(player) ?? FORMER_PLAYER);
}
