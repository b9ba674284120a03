export { Approaches, weaponsLeft } from './aids/approach';
export { strikeZone } from './aids/strike-zone';
export { atNextTurn, Threats, type Danger, type Harm } from './aids/threats';
export { DOCTRINE_IDS, buildArmy, PIRATE_TANK, shippedArmy, tank } from './armies';
export { drawFromMix, MIXES, mixSchema } from './bots/mixes';
export { tankName } from './describe';
export {
  parseTable,
  reachesIntoZone,
  TABLE,
  TABLE_CENTRE,
  tableSchema,
  zoneOf,
  ZONES,
  type BattleTable,
} from './maps/table';
export { TABLES } from './maps/tables';
export { tankWarsCore } from './core';
export { tankWars } from './module';
export {
  attackRefusal,
  canAct,
  CLOSE_REACH,
  hasAttacked,
  isCeasefire,
  legalAttacks,
  moveRefusal,
  obstaclesBetween,
  reachRefusal,
  smokeRefusal,
  weaponOf,
} from './rules/actions';
export {
  ARMY_VERSION,
  armyCost,
  armySchema,
  BUDGET,
  checkArmy,
  isArmyFile,
  makeArmyFile,
  MAX_TANKS,
  parseArmy,
  type Army,
} from './rules/army';
export { BLAST_RADIUS, blowsOf, diceAgainst, fieldRadius, ROCKET_DICE } from './rules/blows';
export {
  baseRadius,
  canWound,
  CLASS_IDS,
  CLASSES,
  costOf,
  designRefusals,
  FREE_STATS,
  gunAttacks,
  gunCount,
  has,
  ladderOf,
  pointsSpent,
  SPECIALTIES,
  SPECIALTY_IDS,
  STATS,
  turnRadius,
  weaponDice,
  withSpecialties,
  type Design,
  type Specialty,
  type Stat,
  type TankClass,
} from './rules/design';
export { Navigator, routeToward, type Route } from './rules/navigator';
export { oddsOf, oddsOfBlow, type Odds } from './rules/odds';
export { PathChecker } from './rules/path-checker';
export { pathLength, poseAlong, type Path } from './rules/path';
export { catalogue } from './rules/phrases';
export { placementRefusal, suggestFormation } from './rules/placing';
export {
  MAX_PIECES,
  MAX_ROUNDS,
  type Aimed,
  type Attack,
  type Event,
  type Intent,
  type Options,
  type Piece,
  type Pose,
  type State,
  type Struck,
  type Tank,
  type Types,
} from './rules/state';
export { holderOf, objectivesOf } from './rules/objectives';
export { diceOf, PRECEDENCE, sharesDamage, type WeaponRule } from './rules/weapons';
export {
  budgetOf,
  enemiesOf,
  gapOf,
  isInPlay,
  livingTanks,
  newTank,
  teamScore,
  withTank,
} from './rules/tanks';
export { gapToCentre, isTurnLost } from './rules/turns';
export { retreatPenalty, isRetreating } from './rules/retreat';
