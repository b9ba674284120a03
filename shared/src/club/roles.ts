// Who may do what in a club. The routes enforce these, and the pages use them to show controls.
import { ROLES, type ClubRole } from './requests';

interface WithRole {
  readonly role: ClubRole;
}

const rankOf = ({ role }: WithRole): number => ROLES.indexOf(role);

export function isCurrent(member: WithRole): boolean {
  return rankOf(member) <= ROLES.indexOf('member');
}

/** True for the owner too. */
export function isOrganiser(member: WithRole): boolean {
  return rankOf(member) <= ROLES.indexOf('organiser');
}

export function mayRemove(remover: WithRole, member: WithRole): boolean {
  return rankOf(remover) < rankOf(member);
}
