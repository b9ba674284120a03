// Who may do what in a club. The routes refuse by these, and the pages show their controls by them.
import { ROLES, type ClubRole } from './requests';

interface WithRole {
  readonly role: ClubRole;
}

const rankOf = ({ role }: WithRole): number => ROLES.indexOf(role);

export function isCurrent(member: WithRole): boolean {
  return rankOf(member) <= ROLES.indexOf('member');
}

/** The owner is one too. */
export function isOrganiser(member: WithRole): boolean {
  return rankOf(member) <= ROLES.indexOf('organiser');
}

export function mayRemove(remover: WithRole, member: WithRole): boolean {
  return rankOf(remover) < rankOf(member);
}
