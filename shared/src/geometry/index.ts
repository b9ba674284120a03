export { arcToSegment, distanceToArc, segmentToSegment, type Arc } from './arc';
export { edgesOf, halfTurned, outlinesSchema, parseOutline, type Outline } from './outline';
export {
  advance,
  bearing,
  coordinateSchema,
  distance,
  normalAngle,
  pointSchema,
  round,
  roundPoint,
  shortestTurn,
  toDegrees,
  TOLERANCE,
  toRadians,
  type Point,
} from './point';
export { endOf, lengthOf, lengthUntil, segmentsOf, splitAt, withLength, type Polyline } from './polyline';
export { distanceToSegment, mayBeNear, type Segment } from './segment';
export {
  crosses,
  deepestPoint,
  extentOf,
  gapBetween,
  gapWithin,
  meetingShare,
  outlineOfRectangle,
  polygonOf,
  signedDistance,
  touches,
  type Body,
  type Circle,
  type Rectangle,
  type Shape,
  type Square,
} from './shape';
export { canCross } from './crossing';
export { nearestFreeSpot } from './spots';
export { outlineOf, reflectionsOf, scatterOutlines } from './symmetry';
export { TravelGrid } from './travel-grid';
