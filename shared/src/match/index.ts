export { admitsAnyone, barOn, identify, isOutsider, isSpectator } from './audience';
export { claimedLines, publicLine, type ChatChange } from './chat';
export { mustForfeit } from './clock';
export { consequencesOf, type Alert, type Consequences } from './consequences';
export {
  checkSetUp,
  createMatch,
  draftMatch,
  type Company,
  type MatchRequest,
  type SetUp,
  type SetUpRequest,
} from './create';
export { isDeserted, linesOf, withoutLinesOf, withoutPlayer } from './deleted-player';
export { DELETED_PLAYER, factsOf, hasHandicaps } from './facts';
export { Guest } from './guest';
export { Hub } from './hub';
export { isHeldBy, isHost, keyOfPlayer, keysOf, NOBODY, playersAmong, seatsOf } from './keys';
export { Match } from './match';
export { adopted, declined } from './ownership';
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
export { awaitedSeats, placesIn, type Place } from './places';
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
export { snapshotOf, summarize } from './public-view';
export { readLog, replayFrame, type Folded } from './read-log';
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
export { isRequestType } from './requests';
export {
  countMatch,
  resultAgainst,
  resultUnder,
  type MatchFacts,
  type MatchRuling,
  type PlayerResult,
  type SeatResult,
} from './results';
export { withRuling } from './ruling';
export type { RecordChange } from './revisions';
export { hashToken, newCode, newToken } from './secrets';
export { withoutDevice } from './sign-out';
export { withBotMove } from './tenures';
export { DamagedMatchError, LeaseLostError, readStored } from './store-errors';
