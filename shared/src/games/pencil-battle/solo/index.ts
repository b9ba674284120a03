export { campaign } from './missions';
export { killOdds } from './shot-odds';
export { sketch, type Platoon } from './sketch';
