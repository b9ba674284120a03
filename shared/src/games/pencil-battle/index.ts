export { aimAt, mostExposed } from './bots/aim';
export { bunkerBody, PAGE, PAGE_CENTRE, pageSchema, parsePage, type Page } from './maps/page';
export { PAGES } from './maps/pages';
export { pencilBattleCore } from './core';
export { pencilBattle } from './module';
export { playStroke } from './rules/flick';
export { resolveMove } from './rules/moving';
export { bearingError, drawStroke, LENGTH_ERROR, PENCILS, TANK_WIDTH } from './rules/pencil';
export { catalogue } from './rules/phrases';
export { placementRefusal, suggestFormation, zoneOf } from './rules/placing';
export { CLOSE_CALL, judgeLine, LINE_WIDTH, stoppedShot, targetsOf } from './rules/shooting';
export {
  bodyAt,
  bodyOf,
  bunkerHitsLeft,
  bunkerOf,
  enemySideOf,
  isDefender,
  livingTanks,
  tankCountOf,
  tankCountOfSide,
  readyTanks,
  seatsOf,
  seatsOn,
  shapeOf,
  shapeOfSide,
  SIDES,
  tanksOfSide,
} from './rules/sides';
export {
  MAX_BUNKER_HITS,
  MAX_TANKS,
  QUIET_ROUND_LIMIT,
  pencilSchema,
  shapeSchema,
  type Action,
  type Call,
  type Event,
  type Flick,
  type Intent,
  type Mark,
  type Options,
  type Pencil,
  type State,
  type Types,
} from './rules/state';
export { gapToCentre, leadingSides, quietRoundLimit, quietRoundsLeft } from './rules/turns';
