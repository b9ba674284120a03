import { FORMER_PLAYER, lookOf } from '@tabletop-tanks/shared';
import type { ClubView, MemberView } from '@tabletop-tanks/shared/club';
import { groupBy } from 'es-toolkit';
import { personName } from '../../text/names';

export interface ClubProps {
  readonly club: ClubView;
  /** This device's player. */
  readonly member: MemberView;
  readonly nameOf: (player: string) => string;
  /** Loads the club again. */
  readonly refresh: () => void;
}

/** Of members whose names look the same, the later ones get a number. */
export function namesIn({ members, formerMembers }: ClubView): ClubProps['nameOf'] {
  const alike = groupBy([...members, ...formerMembers], ({ name }) => `=${lookOf(name)}`);
  const names = new Map(
    Object.values(alike).flatMap((people) =>
      people.map(
        ({ id, name }, index) => [id, personName(name) + (index > 0 ? ` ${index + 1}` : '')] as const,
      ),
    ),
  );
  return (player) => names.get(player) ?? personName(FORMER_PLAYER);
}
