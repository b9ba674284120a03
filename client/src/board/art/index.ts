export { badgeArt, stacked, type Badge } from './badge';
export {
  centredBox,
  disc,
  HANDWRITING,
  label,
  labelWidth,
  loadFonts,
  paintCanvas,
  withTransform,
  seededRandom,
  fillBox,
  stroke,
  trace,
  type Art,
  type Box,
  type Pen,
} from '../../ui/canvas';
export { seatStyleOf, paintEmblem, type SeatStyle } from './seat-style';
