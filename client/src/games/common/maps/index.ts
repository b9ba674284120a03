export type { MapEditor, MapAppearance, Toolkit } from './editor';
export { mapShelf, mapsOf, openMap, readMap } from './saved-maps';
export { MapChooser } from './map-chooser';
export { MapDocument } from './map-document';
export { MOST_CORNERS, MOST_SHAPES, replaceOutline, sketchesSchema, within } from './outlines';
export { Palette } from './palette';
