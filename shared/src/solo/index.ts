export type { Attempt } from './attempt';
export { LessonAttempt } from './lesson';
export { flagOf, MOST_STARS, PLAYER, type Campaign, type Feat, type Mission } from './mission';
export {
  DAILY_TRIES,
  dailyPrefix,
  dailyResultIn,
  isOpen,
  numberOfDay,
  starsIn,
  streaksIn,
  withDailyTry,
  withStars,
  type DailyResult,
  type Day,
  type Marks,
} from './progress';
export { chooseMissionMove, playMission, MissionAttempt, type BotMoveRequest } from './mission-attempt';
