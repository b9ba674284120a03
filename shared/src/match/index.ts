export { admitsSpectators, barOn, holdsSeat, identify, isSpectator } from './audience';
export { checkSetUp, createMatch, type MatchRequest, type SetUp } from './create';
export { Guest } from './guest';
export { Hub } from './hub';
export { Match } from './match';
export {
  hasOffered,
  hostFault,
  mayHaveHints,
  moveSeatFault,
  teamSeatOf,
  offerFault,
  ownContenders,
  reclaimFault,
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
  type MatchRecord,
  type Offers,
  type Progress,
  type SeatRecord,
  type Visitor,
} from './record';
export { isRequestType } from './requests';
export { hashToken } from './secrets';
export { DamagedMatchError, LeaseLostError, readStored } from './store-errors';
