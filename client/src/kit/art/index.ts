export {
  centredBox,
  disc,
  HANDWRITING,
  label,
  loadFonts,
  paintCanvas,
  placed,
  scatter,
  slab,
  stroke,
  trace,
  type Art,
  type Box,
  type Pen,
} from './canvas';
export { liveryOf, paintEmblem, type Livery } from './livery';
