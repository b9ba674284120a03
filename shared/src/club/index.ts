export { isOwnAffair, newEntrant, withAction } from './event/actions';
export { advance } from './event/advance';
export { changedRulings, countLegs, isByOrganiser } from './event/counting';
export { dealDuels, dealTeams, FEWEST_FOR, type Hand } from './deal';
export {
  FORMATS,
  NOTE_KINDS,
  REASONS,
  VERDICTS,
  type ClubEvent,
  type FormatId,
  type Note,
  type Slot,
} from './event/event';
export { summaryOf, viewOfEvent } from './event/view';
export { withLabels } from './labels';
export { CLUB_LIMITS, DECIDERS, FIRST_RATING, SCREEN } from './limits';
export { legNewsOf, withLegNews, withOnlyMembers, type LegNews } from './event/updates';
export { inSeatOrder, liveLeg, opponentsIn, setUpOf } from './event/pairing';
export { clubCatalogue, clubPhrase, refuse } from './phrases';
export {
  BEST_OF,
  clubLineSchema,
  dealSchema,
  eventActionSchema,
  eventIdSchema,
  newClubSchema,
  newEventSchema,
  renamingSchema,
  ROLES,
  roleSchema,
  ROTATION,
  screenSchema,
  sharedThingSchema,
  tableSchema,
  type ClubRole,
  type DealRequest,
  type EventAction,
  type NewEventRequest,
  type SharedThing,
} from './requests';
export { isCurrent, isOrganiser, mayRemove } from './roles';
export { clubRoutes, clubStatuses } from './routes';
export { isOver } from './event/standings';
export type {
  ClubLine,
  ClubRecord,
  ClubView,
  EventSummary,
  EventView,
  GameRatings,
  Invitation,
  LiveMatch,
  MemberDaily,
  MemberView,
  OwnClub,
  PairingView,
  PlayedMatch,
  ScreenView,
  ShelfItem,
} from './views';
