export type { GameMap } from './maps/game-map';
export { mapWarnings } from './maps/map-check';
export { makeMapText, makeRows, parseMap } from './maps/map-text';
export { MAPS } from './maps/shipped';
export { tableTankCore } from './core';
export { tableTank } from './module';
export { riskByGuard, riskOfDestination, seatsInReach } from './risks';
export { withPlayer } from './rules/apply';
export { beginTurn, pointsOf } from './rules/decide';
export { resolveDrive } from './rules/drive';
export { passiveShooterOf, laneOf, rangeOf, traceShot, type Shot } from './rules/fire';
export {
  cellDistance,
  cellKey,
  cellsAlong,
  columnName,
  DIRECTIONS,
  makeCellName,
  MAX_SIDE,
  MIN_SIDE,
  OFFSETS,
  parseCellName,
  sameCell,
  step,
  type Cell,
  type Direction,
} from './rules/grid';
export { catalogue } from './rules/phrases';
export { canEnter, driveTo, isBoxedIn, legalDestinations, stepsFor, type Destination } from './rules/routes';
export {
  DIE_SIZES,
  intentSchema,
  MAX_LEVEL,
  MAX_REVIVALS,
  stateSchema,
  type Base,
  type Event,
  type Headquarters,
  type Intent,
  type Npc,
  type Options,
  type State,
  type Types,
} from './rules/state';
export {
  quietRoundsLeft,
  roundsToBoost,
  tankOf,
  tanksOnBoard,
  type BoardState,
  type Tank,
} from './rules/tanks';
export {
  allCells,
  boardSize,
  facingCentre,
  isDrivable,
  TERRAIN_BY_SYMBOL,
  terrainAt,
  withSymbol,
  type Board,
  type Terrain,
} from './rules/terrain';
export { captainsOf } from './rules/rules';
