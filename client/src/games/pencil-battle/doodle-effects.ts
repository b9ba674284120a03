import { advance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { prism } from '../../board/art/model';
import { figure, type Effects, type Figure, type Piece, type World } from '../../board/world';
import type { CaptionStyle } from '../../board/world/captions';
import { BLAST_UNIT, burst, BURST_RADIUS, cloud } from './art/blast';
import { shavingModel } from './art/desk';
import { GRAPHITE, ORIGIN, PAPER, path } from './art/graphite';

const CLOUD_RADIUS = 5.5;
const CAPTION_HEIGHT = 17;

/** A flat chip of lead or rock. */
export function chip(colour: string): Figure {
  const outline = path(-0.6, -0.3, 0.2, -0.5, 0.7, 0.1, -0.2, 0.5);
  return figure(`chip ${colour}`, () => [prism(outline, { z: -0.2, height: 0.4 }, colour)]);
}

/** What flies from a tank of this colour: shavings, lead and a scrap of paper. */
export function debrisOf(colour: string): Figure[] {
  const scrap = path(-1.1, -0.6, 0.1, -0.9, 0.3, -0.4, 1.1, -0.5, 0.8, 0.7, -0.7, 0.8);
  return [
    figure(`shaving ${colour}`, () => shavingModel(colour, 1.7)),
    chip(colour),
    figure('scrap', () => [prism(scrap, { height: 0.06 }, PAPER, { gloss: 0 })]),
    chip(GRAPHITE),
  ];
}

/** Effects that look drawn on the page. Sizes are radii in millimetres. */
export class DoodleEffects {
  constructor(
    private readonly world: World,
    private readonly effects: Effects,
  ) {}

  /** Curly clouds that roll outwards from a point. */
  smoke({ x, y }: Point, size: number, count: number, milliseconds = 420): void {
    const unit = (BLAST_UNIT * size) / CLOUD_RADIUS;
    this.world.particles.scatter(count, (index) => ({
      frames: [cloud(index)],
      from: { x, y, z: 0 },
      velocity: { ...advance(ORIGIN, index * 137.5, size * (count > 1 ? 15 : 0)), z: size * 6 },
      drag: 4.5,
      milliseconds: milliseconds * (1 + (index % 3) / 6),
      size: [unit * 0.4, unit * (1 - (index % 2) / 4)],
    }));
  }

  /** A jagged star. It is redrawn as it grows, so that it jitters like a flip book. */
  star({ x, y }: Point, size: number, milliseconds: number): void {
    const unit = (BLAST_UNIT * size) / BURST_RADIUS;
    this.world.particles.add({
      frames: range(4).map((frame) => burst(frame % 2)),
      from: { x, y, z: 0 },
      milliseconds,
      size: [unit * 0.55, unit],
      fadeFrom: 0.8,
    });
  }

  pop(piece: Piece, from: number): Promise<void> {
    piece.scale = from;
    return this.world.animator.play((timeline) =>
      timeline.add(piece, { scale: 1, duration: 190, ease: 'outBack(3)' }),
    );
  }

  say(text: string, point: Point, style?: CaptionStyle): void {
    void this.effects.caption(text, point, CAPTION_HEIGHT, style);
  }

  /** Call a moment before an explosion. */
  prepare(): void {
    const drawings = [...range(2).map(burst), ...range(3).map(cloud)];
    this.world.particles.prepare(drawings);
  }

  explosion(point: Point, size: number): void {
    this.smoke(point, size * 0.32, 8, 620);
    this.star(point, size, 480);
    this.effects.sparks({ ...point, z: 1 }, size / 3, 12, undefined, '#ff9a1f');
  }
}
