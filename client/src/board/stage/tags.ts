import { between, distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp } from 'es-toolkit';
import { Container, Graphics } from 'pixi.js';
import type { Art, Box } from '../../ui/canvas';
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
  /** What `idAt` returns for a tap on this tag. */
  readonly id?: number;
  /** A smaller version, used if there is no space for the full tag. */
  readonly smaller?: Drawing;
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
  private shown: { readonly id?: number; readonly box: Box; readonly holder: Container }[] = [];

  constructor(private readonly stage: Stage) {}

  /** Earlier tags get first choice of space. Tags never cover `pieces`, and avoid `terrain` if they can. */
  show(tags: readonly Tag[], pieces: readonly Disc[], terrain: readonly Disc[] = []): void {
    for (const old of this.layer.removeChildren()) old.destroy(DESTROY_ALL);
    this.shown = [];
    if (tags.length === 0) return;
    const projection = this.stage.projection.value;
    const { scale, rotation } = projection;
    const { width, height } = this.stage.camera.size;
    const size = Math.max(
      this.textScale * (Math.min(width, height) < ROOMY_PIXELS ? 1 : 1.25),
      this.stage.leastText.value / TEXT_PIXELS,
    );
    const onScreen = (disc: Disc): Disc => ({ ...project(projection, disc), radius: disc.radius * scale });
    const space = {
      bounds: { x: 1, y: 1, width: width - 2, height: height - 2 },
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
    const layOut = (anchor: Disc, { key, art }: Drawing): { key: string; drawn: Art; box: Box } | null => {
      const drawn = art();
      const extent = { width: drawn.box.width * size, height: drawn.box.height * size };
      const box =
        findFreeBox(anchor, extent, clearOfTerrain, GAPS.slice(0, 2)) ??
        findFreeBox(anchor, extent, space, GAPS);
      return box && { key, drawn, box };
    };
    for (const tag of tags) {
      const [anchor, { id, smaller }] = [onScreen(tag.piece), tag];
      const laidOut =
        coversDisc(space.bounds, anchor) && (layOut(anchor, tag) ?? (smaller && layOut(anchor, smaller)));
      if (!laidOut) continue;
      const { key, drawn, box } = laidOut;
      const holder = screen.addChild(new Container());
      holder.addChild(drawConnector(anchor, box));
      holder
        .addChild(new Container({ position: box, scale: size }))
        .addChild(this.stage.textures.sprite({ key, art: () => drawn }, TEXTURE_SCALE));
      space.boxes.push(box);
      this.shown.push({ id, box, holder });
    }
  }

  /** Hides a tag until the next `show`, for example while its piece is moving. */
  hide(id: number): void {
    for (const tag of this.shown) if (tag.id === id) tag.holder.visible = false;
  }

  idAt(point: Point): number | undefined {
    const disc = { ...project(this.stage.projection.peek(), point), radius: 1 };
    return this.shown.find(({ box }) => coversDisc(box, disc))?.id;
  }
}

function drawConnector(anchor: Disc, box: Box): Graphics {
  const end = nearestIn(box, anchor);
  const start = between(anchor, end, (0.6 * anchor.radius) / distance(anchor, end));
  return new Graphics().poly([start, end], false).stroke({ color: '#14180f', width: 2 });
}

export function badgeTag(piece: Disc, badge: Badge): Tag {
  return { piece, key: JSON.stringify(badge), art: () => badgeArt(badge) };
}
