export { campaign } from './missions';
export { sketch } from './sketch';
