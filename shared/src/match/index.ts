export { admitsAnyone, barOn, identify, isOutsider, isSpectator } from './connections/audience';
export { claimedLines, publicLine, type ChatChange } from './connections/chat';
export { mustForfeit } from './life/clock';
export { consequencesOf, type Alert, type Consequences } from './effects/consequences';
export {
  checkSetUp,
  createMatch,
  draftMatch,
  type Company,
  type MatchRequest,
  type SetUp,
  type SetUpRequest,
} from './life/create';
export { isDeserted, linesOf, withoutLinesOf, withoutPlayer } from './seats/deleted-player';
export { DELETED_PLAYER, factsOf, hasHandicaps } from './effects/facts';
export { Guest } from './connections/guest';
export { Hub } from './connections/hub';
export { isHeldBy, isHost, keyOfPlayer, keysOf, NOBODY, playersAmong, seatsOf } from './seats/keys';
export { Match } from './match';
export { adopted, declined } from './seats/ownership';
export {
  countDownFault,
  hasOffered,
  nudgeFault,
  drawFault,
  hostFault,
  mayHaveHints,
  moveSeatFault,
  offerFault,
  ownContenders,
  peopleAmong,
  rematchFault,
  resignFault,
  seatToPlay,
  seatToTake,
  setClosedFault,
  setMembersOnlyFault,
  setOpenFault,
  setPublicFault,
  setSeatFault,
  situationOf,
  wouldCarry,
  type OfferKind,
  type Situation,
} from './permissions';
export { awaitedSeats, placesIn, type Place } from './effects/places';
export type {
  BotQuestion,
  BotRunner,
  CancelTimer,
  Lease,
  MatchPorts,
  MatchStore,
  Meter,
  StoredEntry,
  StoredLine,
  Time,
} from './ports';
export { snapshotOf, summarize } from './connections/public-view';
export { readLog, replayFrame, type Folded } from './life/read-log';
export {
  CLUB_ACCESS,
  FULL_CHAT_ACCESS,
  isBotsOnly,
  isListed,
  type ChatAccess,
  type Clock,
  type ClubAccess,
  type Held,
  type KeyOrigins,
  type MatchRecord,
  type Offers,
  type PastTenure,
  type Progress,
  type SeatRecord,
  type Visitor,
  type Wait,
} from './record';
export { isRequestType } from './connections/requests';
export {
  countMatch,
  resultAgainst,
  resultUnder,
  type MatchFacts,
  type MatchRuling,
  type PlayerResult,
  type SeatResult,
} from './effects/results';
export { withRuling } from './life/ruling';
export type { RecordChange } from './life/revisions';
export { hashToken, newCode, newToken } from './secrets';
export { withoutDevice } from './seats/sign-out';
export { withBotMove } from './seats/tenures';
export { DamagedMatchError, LeaseLostError, readStored } from './store-errors';
