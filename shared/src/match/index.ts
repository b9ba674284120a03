export { admitsSpectators, barOn, identify, isSpectator } from './audience';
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
export { Guest } from './guest';
export { Hub } from './hub';
export { isHeldBy, isHost, isOwnedBy, keyOfPlayer, keysOf, playersAmong, seatsOf } from './keys';
export { Match } from './match';
export { adopted, declined, withoutPlayer } from './ownership';
export {
  countDownFault,
  hasOffered,
  nudgeFault,
  drawFault,
  hostFault,
  mayHaveHints,
  moveSeatFault,
  teamSeatOf,
  offerFault,
  ownContenders,
  peopleAmong,
  rematchFault,
  resignFault,
  seatToPlay,
  seatToTake,
  setClosedFault,
  setOpenFault,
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
  Time,
} from './ports';
export { snapshotOf, summarize } from './public-view';
export { readLog, replayFrame, type Folded } from './read-log';
export {
  FULL_CHAT_ACCESS,
  isBotsOnly,
  isListed,
  type ChatAccess,
  type Clock,
  type Held,
  type MatchRecord,
  type Offers,
  type PastTenure,
  type Progress,
  type SeatRecord,
  type Visitor,
  type Wait,
} from './record';
export { isRequestType } from './requests';
export { hashToken, newCode, newToken } from './secrets';
export { tenureOf } from './tenures';
export { DamagedMatchError, LeaseLostError, readStored } from './store-errors';
