export { partIn, playedMatchOf, viewOfClub } from './build-views';
export { changeClub, updateClub, type ClubChange } from './change';
export { say } from './chat';
export type {
  Changed,
  Club,
  ClubDraft,
  ClubResult,
  MatchStatus,
  Member,
  Roster,
  UncountedMatch,
} from './club';
export { dealDuels, dealTeams, FEWEST_FOR } from './deal';
export { newEntrant, withAction } from './event/actions';
export { advance } from './event/advance';
export { changedRulings, countLegs, isByOrganiser } from './event/counting';
export { clubEventSchema, FORMATS, type ClubEvent, type FormatId, type Note, type Slot } from './event/event';
export { liveLeg, setUpOf } from './event/pairing';
export { isOver } from './event/standings';
export { legEndingOf, withLegEnded, withOnlyMembers } from './event/updates';
export { summaryOf, viewOfEvent } from './event/view';
export { actOnEvent, eventSetUps, startEvent } from './events';
export { withLabels } from './labels';
export { CLUB_LIMITS, DECIDERS, FIRST_RATING, SCREEN } from './limits';
export { isDue, waitSecondsOf } from './matches';
export { appoint, join, memberOf, remove, requireRole, withInvitation, type RequiredRole } from './members';
export { clubCatalogue, clubPhrase, refuse } from './phrases';
export type { ClubPorts, ClubStore } from './ports';
export { RecordBuilder, recordOf } from './ratings';
export {
  BEST_OF,
  dealSchema,
  eventIdSchema,
  newEventSchema,
  ROLES,
  ROTATION,
  type ClubRole,
  type EventAction,
  type SharedThing,
} from './requests';
export { isCurrent, isOrganiser, mayRemove } from './roles';
export {
  clubFromState,
  eventToState,
  matchToState,
  type ClubRoomState,
  type ClubState,
  type ScreenRoomState,
  type ShownClub,
  type ShownEvent,
  type ShownMatch,
} from './room-state';
export { clubRoutes, clubStatuses } from './routes';
export { share, shelfIdOf, unshare } from './shelf';
export { clearTable, deal, openTable } from './tables';
export type {
  ClubLine,
  ClubRecord,
  ClubView,
  EventSummary,
  EventView,
  GameRatings,
  LiveMatch,
  MemberDaily,
  MemberView,
  OwnClub,
  PairingView,
  PlayedMatch,
  ScreenView,
  ShelfItem,
} from './views';
