export { admitsAnyone, joinRefusal, identify, isOutsider, isSpectator } from './connections/audience';
export { claimedLines, publicLine, type ChatChange } from './connections/chat';
export { mustForfeit } from './life/clock';
export { effectsOf, type Alert, type Effects } from './effects/effects';
export {
  checkSetUp,
  createMatch,
  type HostAndInvitees,
  type MatchRequest,
  type SetUp,
  type SetUpRequest,
} from './life/create';
export { isDeserted, linesOf, withoutLinesOf, withoutPlayer } from './seats/deleted-player';
export { factsOf, hasHandicaps } from './effects/facts';
export { Connection } from './connections/connection';
export { MatchController } from './connections/controller';
export { isHeldBy, isHost, keyOfPlayer, keysOf, NOBODY, playersAmong, seatsOf } from './seats/keys';
export { Match } from './match';
export { withTokensClaimed, withChallengeDeclined } from './seats/ownership';
export {
  countDownRefusal,
  hasOffered,
  nudgeRefusal,
  drawRefusal,
  hostRefusal,
  mayHaveHints,
  moveSeatRefusal,
  offerRefusal,
  ownContenders,
  peopleAmong,
  rematchRefusal,
  resignRefusal,
  seatToPlay,
  seatToTake,
  setClosedRefusal,
  setMembersOnlyRefusal,
  setOpenRefusal,
  setPublicRefusal,
  setSeatRefusal,
  situationOf,
  wouldCarry,
  type OfferKind,
  type Situation,
} from './permissions';
export { awaitedSeats, inboxEntriesOf, type InboxEntry } from './effects/inbox-entries';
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
export { readLog, replayWithoutEntries, type Folded } from './life/read-log';
export {
  CLUB_ACCESS,
  isBotsOnly,
  handoverSchema,
  isListed,
  recordSchema,
  type ClubAccess,
  type Held,
  type MatchRecord,
  type PastTenure,
  type Progress,
  type RecordChange,
  type SeatRecord,
  type Visitor,
} from './record';
export { isRequestType } from './connections/requests';
export {
  countMatch,
  resultAgainst,
  resultUnder,
  type MatchRuling,
  type PlayerResult,
} from './effects/results';
export { hashToken, newCode, newToken } from './secrets';
export { withoutDevice } from './seats/sign-out';
export { withBotMove } from './seats/tenures';
export { DamagedMatchError, LeaseLostError, readStored } from './stored-data';
