export { aimAt } from './bots/aim';
export { mostExposed } from './danger';
export { bunkerBody, PAGE, PAGE_CENTRE, pageSchema, parsePage, type Page } from './maps/page';
export { PAGES } from './maps/pages';
export { pencilBattle } from './module';
export { playStroke } from './rules/flick';
export { resolveMove } from './rules/moving';
export { bearingError, drawStroke, LENGTH_ERROR, PENCILS, TANK_WIDTH } from './rules/pencil';
export { catalogue } from './rules/phrases';
export { placementFault, suggestFormation, zoneOf } from './rules/placing';
export { CLOSE_CALL, judgeLine, LINE_WIDTH, stoppedShot, targetsOf } from './rules/shooting';
export {
  bodyAt,
  bodyOf,
  bunkerOf,
  livingTanks,
  otherSide,
  quietRoundsLeft,
  readyTanks,
  SEATS,
  shapeOf,
} from './rules/sides';
export {
  MAX_TANKS,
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
