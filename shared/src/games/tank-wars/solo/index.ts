export { campaign } from './missions';
export { killOdds, puzzlePosition, type PuzzleTank } from './puzzle';
export { sketch, type Placed } from './sketch';
