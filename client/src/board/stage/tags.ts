import { between, distance } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import { Container, Graphics } from 'pixi.js';
import type { Box } from '../../ui/canvas';
import { badgeArt, type Badge } from '../art/badge';
import { DESTROY_ALL } from './destroy-all';
import { coversDisc, findFreeBox, nearestIn, type Disc } from './free-space';
import { project, unproject } from './projection';
import type { Stage } from './stage';
import type { Drawing } from './textures';

const GAPS = [1, 8, 18, 30, 46, 66];
const TEXTURE_SCALE = 4;
const ROOMY_PIXELS = 560;
/** The text size at which tags are drawn before scaling. */
const TEXT_PIXELS = 10;

/** A label shown beside a piece, such as a tank's name. It is drawn in CSS pixels, from its top left corner. */
export interface Tag extends Drawing {
  /** The area of the piece being labelled, in world units. */
  readonly piece: Disc;
}

/** Lays out tags at a fixed size and upright. Tags never cover a piece or each other, so some may be left out. */
export class Tags {
  readonly layer = new Container();
  /** Tags scale with the browser's font size setting. */
  private readonly textScale = clamp(
    parseFloat(getComputedStyle(document.documentElement).fontSize) / 16,
    1,
    1.4,
  );

  constructor(private readonly stage: Stage) {}

  /** Earlier tags get first choice of space. Tags never cover `pieces`, and avoid `terrain` if they can. */
  show(tags: readonly Tag[], pieces: readonly Disc[], terrain: readonly Disc[] = []): void {
    for (const old of this.layer.removeChildren()) old.destroy(DESTROY_ALL);
    if (tags.length === 0) return;
    const projection = this.stage.projection.value;
    const { scale, rotation } = projection;
    const { x, y, width, height } = this.stage.camera.view;
    const size = Math.max(
      this.textScale * (Math.min(width, height) < ROOMY_PIXELS ? 1 : 1.25),
      this.stage.leastText.value / TEXT_PIXELS,
    );
    const onScreen = (disc: Disc): Disc => ({ ...project(projection, disc), radius: disc.radius * scale });
    const space = {
      bounds: { x: x + 1, y: y + 1, width: width - 2, height: height - 2 },
      discs: pieces.map(onScreen),
      boxes: new Array<Box>(),
    };
    const screen = this.layer.addChild(
      new Container({
        position: unproject(projection, { x: 0, y: 0 }),
        rotation: -rotation,
        scale: 1 / scale,
      }),
    );
    const clearOfTerrain = { ...space, discs: [...space.discs, ...terrain.map(onScreen)] };
    for (const { key, art, piece } of tags) {
      const [anchor, drawn] = [onScreen(piece), art()];
      const extent = { width: drawn.box.width * size, height: drawn.box.height * size };
      const box =
        coversDisc(space.bounds, anchor) &&
        (findFreeBox(anchor, extent, clearOfTerrain, GAPS.slice(0, 2)) ??
          findFreeBox(anchor, extent, space, GAPS));
      if (!box) continue;
      screen.addChild(drawConnector(anchor, box));
      screen
        .addChild(new Container({ position: box, scale: size }))
        .addChild(this.stage.textures.sprite({ key, art: () => drawn }, TEXTURE_SCALE));
      space.boxes.push(box);
    }
  }
}

function drawConnector(anchor: Disc, box: Box): Graphics {
  const end = nearestIn(box, anchor);
  const start = between(anchor, end, (0.95 * anchor.radius) / distance(anchor, end));
  return new Graphics().poly([start, end], false).stroke({ color: '#14180f', width: 2 });
}

export function badgeTag(piece: Disc, badge: Badge): Tag {
  return { piece, key: JSON.stringify(badge), art: () => badgeArt(badge) };
}
