// What every feature stands on. A feature's or a game's files are imported by their paths.
export { reviewMove, turningPoints, type ReviewedMove } from './analysis/review';
export { chancesFrom } from './analysis/search';
export { marginOfError, playMatch, simulate } from './analysis/simulate';
export { luckOf, tallyReplay } from './analysis/tally';
export { verifyReplay } from './analysis/verify';
export { at, maxBy, minBy, patchAt } from './basics/lists';
export { fail, ok, unwrap, type Result } from './basics/result';
export { DAY_MS, DAY_SECONDS, HOUR_MS } from './basics/time';
export { isNearlyEqual } from './engine/nearly-equal';
export { BOT_LEVELS, type Bot, type BotLevel, type Strength } from './engine/bot';
export { diceFromWords, entryDice, hashSeed, pick, rollOff, seededDice, type Dice } from './engine/dice';
export { Draft } from './engine/draft';
export {
  describeLeft,
  endedSchema,
  hasWon,
  leadersOf,
  leftSchema,
  outcomeAmong,
  outcomeSchema,
  type Outcome,
} from './engine/ending';
export type { GameCore, GameModule } from './engine/game-module';
export {
  erase,
  type AnyEvent,
  type AnyIntent,
  type AnyOptions,
  type AnyState,
  type AnyTypes,
  type Erasable,
  type EventOf,
  type GameTypes,
} from './engine/game-types';
export type { Game, GameId } from './engine/game';
export { findGame, gameOf, gamesOf, unknownGame } from './engine/games';
export {
  applyEvents,
  foldEntries,
  joinTrails,
  applyEntry,
  type Chooser,
  type Entry,
  type EntryNotice,
  type Header,
  type Replay,
} from './engine/log';
export { withPlayabilityWarnings, type NamedMap, type ReadMap } from './engine/maps';
export { judgeEndingIntent, judgeIntent, judgeLoadout, judgeState } from './engine/referee';
export { configureGame } from './engine/set-up';
export { firstSeatSchema, MAX_SEATS, seatSchema, type Seat } from './engine/seats';
export {
  areEnemies,
  sideOf,
  sidesFor,
  sidesSchema,
  teamOf,
  teamsAmong,
  type Side,
  type HasSides,
} from './engine/sides';
export { tenureAt, type Tenure } from './engine/tenure';
export { checkFile } from './files/check-file';
export { asTextFile, MAX_FILE_BYTES, readFileContent, type TextFile } from './files/content';
export { fieldOf, isFileOf } from './files/fields';
export { makeFragment, type LinkKind } from './files/link';
export { DATA_LIMITS, dataLimitRefusal, TOO_DEEP, TOO_MANY_ITEMS } from './text/data-limits';
export { MAX_REPLAY_BYTES, openReplay, parseReplayFile } from './files/replay-file';
export {
  cornersOf,
  edgesOf,
  encloses,
  halfTurned,
  isSimple,
  parseOutline,
  type Outline,
  type Size,
} from './geometry/outline';
export {
  advance,
  bearing,
  between,
  distance,
  normalAngle,
  round,
  roundPoint,
  shortestTurn,
  TOLERANCE,
  toRadians,
  type Point,
} from './geometry/point';
export { endOf, lengthOf, segmentsOf, splitAt, withLength, type Polyline } from './geometry/polyline';
export { distanceToSegment } from './geometry/segment';
export {
  outlineOfRectangle,
  polygonOf,
  signedDistance,
  type Body,
  type Circle,
  type Shape,
} from './geometry/shape';
export { outlineFromSketch } from './geometry/sketch';
export {
  imagesOf,
  outlineKey,
  outlineOf,
  reflectionsOf,
  SYMMETRIES,
  type Symmetry,
} from './geometry/symmetry';
export { CHAT, chatLineSchema, EMOTES, type ChatLine, type Spectator } from './protocol/chat';
export { MATCH_PAGE_PATHS, PAGE_PATHS, type PagePath } from './protocol/pages';
export {
  CLUB_CODE_LENGTH,
  CODE_ALPHABET,
  CODE_LENGTH,
  createMatchSchema,
  JOIN_PAST_LIMIT,
  parseCode,
  turnSecondsOf,
  type ClockControl,
  type CreatedMatch,
  type CreateMatchRequest,
  type ErrorBody,
  type ServerInfo,
} from './protocol/http';
export {
  joinOptionsSchema,
  PROTOCOL_VERSION,
  requestSchemas,
  type JoinOptions,
  type Notices,
  type RefusalNotice,
  type Requests,
  type RequestType,
  type Role,
  type Snapshot,
} from './protocol/messages';
export { layoutsOf, packEntry, unpackEntry, type Layouts, type PackedEntry } from './protocol/packed';
export {
  STANDINGS,
  type AlertKind,
  type MatchResult,
  type PlayerName,
  type PushedAlert,
  type Score,
} from './protocol/players';
export {
  splitEndpoint,
  type Paging,
  type ParamNames,
  type ReplyOf,
  type Route,
  type Routes,
  type SeatReservation,
  type Statuses,
} from './protocol/route';
export {
  isOpenSeat,
  SEAT_KINDS,
  TIMEOUTS_TO_FORFEIT,
  type ListedMatch,
  type MatchCardView,
  type MatchSummary,
  type PublicState,
  type RoomState,
  type SeatKind,
  type SeatState,
} from './protocol/room-state';
export { REACTIONS, SHOW, type Aim, type Drawing, type Reaction, type ShowNotice } from './protocol/show';
export { FORMER_PLAYER, isolate, normalizeName, MAX_NAME_LENGTH, nameSchema, UNTITLED } from './text/names';
export { isRecord, parse } from './text/parse';
export {
  phrasebook,
  formatPhrase,
  type Catalogue,
  type Params,
  type Phrase,
  type Refusal,
} from './text/phrase';
export { coreCatalogue, phrase, refuse } from './text/phrases';
export { splitRefusal } from './text/problems';
