import { at } from '@tabletop-tanks/shared/basics/lists';
import { TABLE } from '@tabletop-tanks/shared/games/tank-wars/maps/table';
import type { Aimed, Struck } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { between, toDegrees, type Point } from '@tabletop-tanks/shared/geometry/point';
import { clamp, range, sum } from 'es-toolkit';
import { boxAround } from '../../board/art/faces';
import { findFreeBox, nearestIn, type Disc } from '../../board/stage/free-space';
import { project, unproject } from '../../board/stage/projection';
import type { Effects, Piece, World } from '../../board/world';
import { seededRandom, type Box } from '../../ui/canvas';
import { restingDie, tumblingDie, type DieKind } from './art/die';
import { t } from './text';

const TUMBLE_MS = 460;
/** A fistful is laid out in rows of this many dice. */
const ACROSS = 4;
/** More than this many dice of one side are counted but not thrown. */
const MOST_DICE = 16;
/** The distance between dice, as a share of their size. */
const SPACING = { x: 1.35, y: 1.6 };
const GAPS = [0, 20, 45, 75, 110, 150, 200, 260];

/** The dice of one attack, thrown on a free patch of felt near its target. */
export class FeltDice {
  private readonly pieces: Piece[] = [];
  private readonly random = seededRandom(1);
  /** The size of a small die, and the patch, in CSS pixels. */
  private readonly size: number;
  private readonly patch: Box;
  private readonly fistfuls: readonly (readonly (readonly [DieKind, number])[])[];

  /** `line` is from the attacker to the target. The dice keep off it, and off `others` if there is room. */
  constructor(
    private readonly world: World,
    private readonly effects: Effects,
    private readonly aimed: Aimed,
    private readonly blow: Struck | undefined,
    [from, to]: readonly [Disc, Disc],
    others: readonly Disc[],
  ) {
    const projection = world.stage.projection.peek();
    const screen = world.stage.camera.view;
    const kinded = (kind: DieKind, faces: readonly number[]) => faces.map((face) => [kind, face] as const);
    this.fistfuls = blow
      ? [
          kinded('damage', blow.damage),
          [
            ...kinded('armor', blow.armor),
            ...kinded(
              'shield',
              blow.shields.flatMap(({ dice }) => dice),
            ),
          ],
        ].map((dice) => dice.slice(0, MOST_DICE))
      : [];
    this.size = clamp(Math.min(screen.width, screen.height) / 22, 14, 40);
    const columns = this.fistfuls.length * ACROSS;
    const rows = Math.max(0, ...this.fistfuls.map(({ length }) => Math.ceil(length / ACROSS)));
    const extent = {
      width: this.size * (2.6 + (columns + this.fistfuls.length / 2) * SPACING.x),
      height: this.size * (2.4 + Math.max(1, rows) * SPACING.y),
    };
    const seen = (disc: Disc): Disc => ({
      ...project(projection, disc),
      radius: disc.radius * projection.scale,
    });
    const line = range(7).map((step) =>
      seen({ ...between(from, to, step / 6), radius: step % 6 ? to.radius / 2 : from.radius }),
    );
    const felt = boxAround(
      [
        { x: 0, y: 0 },
        { x: TABLE.width, y: TABLE.height },
      ].map((corner) => project(projection, corner)),
    );
    const bounds = boxAround(
      [nearestIn(screen, felt), nearestIn(screen, { x: felt.x + felt.width, y: felt.y + felt.height })],
      -4,
    );
    const anchor = seen({ ...to, radius: 1.5 * to.radius });
    const find = (discs: readonly Disc[]): Box | null =>
      findFreeBox(anchor, extent, { bounds, discs, boxes: [] }, GAPS);
    this.patch = find([...line, ...others.map(seen)]) ?? find(line) ?? { ...bounds, ...extent };
  }

  /** Throws the die to hit, and says what it needed. */
  async throwToHit(): Promise<void> {
    const point = this.pointAt(1.2, 3.2);
    this.world.sound('die', point);
    await this.throw('accuracy', this.aimed.roll, point, 1.65, 0);
    if (!this.aimed.hit)
      void this.effects.caption(
        t('tray-accuracy', { needed: this.aimed.needed }),
        this.pointAt(1.2, 0.8),
        0,
        { colour: '#f6f1e2' },
      );
  }

  /** Throws the damage dice against the armor dice, and shows each total. */
  async throwDamage(): Promise<void> {
    const { blow } = this;
    if (!blow) return;
    const totals = [sum(blow.damage), sum(blow.armor) + sum(blow.shields.flatMap(({ dice }) => dice))];
    this.world.sound('dice', this.pointAt(0, 0));
    let left = 2.6;
    await Promise.all(
      this.fistfuls.map(async (dice, side) => {
        const [start, width] = [left + SPACING.x / 2, ACROSS * SPACING.x];
        left += width + SPACING.x / 2;
        const place = (index: number): Point =>
          this.pointAt(
            start +
              ((index % ACROSS) + Math.max(0, ACROSS - dice.length) / 2) * SPACING.x +
              0.2 * this.random(),
            3 + Math.floor(index / ACROSS) * SPACING.y + 0.3 * this.random(),
          );
        await Promise.all(
          dice.map(([kind, face], index) => this.throw(kind, face, place(index), 1, 120 * this.random())),
        );
        const over = this.pointAt(start + (width - SPACING.x) / 2, 1.1);
        void this.effects.caption(
          t(side === 0 ? 'damage-total' : 'armor-total', { total: at(totals, side) }),
          over,
          0,
          {
            colour: side === 0 ? '#ffb347' : '#dfe8f0',
          },
        );
      }),
    );
    await this.world.animator.tween(160);
  }

  async pickUp(): Promise<void> {
    const pieces = this.pieces.splice(0);
    await this.world.animator.tween(180, (progress) =>
      pieces.forEach((piece) => (piece.alpha = 1 - progress)),
    );
    for (const piece of pieces) this.world.remove(piece);
  }

  /** A point of the patch, measured in small dice from its top left corner. */
  private pointAt(across: number, down: number): Point {
    const { patch, size } = this;
    return unproject(this.world.stage.projection.peek(), {
      x: patch.x + across * size,
      y: patch.y + down * size,
    });
  }

  private async throw(kind: DieKind, face: number, to: Point, size: number, delay: number): Promise<void> {
    const { world } = this;
    const { scale: pixels, rotation } = world.stage.projection.peek();
    const [frames, scale] = [tumblingDie(kind), (size * this.size) / pixels];
    const from = between(to, this.pointAt(-3 - 2 * this.random(), 6 * this.random()), 0.55);
    const first = Math.floor(this.random() * frames.length);
    await world.animator.tween(delay);
    // Dice lie over the scenery, and all face the same way, so that they share their textures.
    const piece = world.add({
      ...from,
      scale,
      body: at(frames, first),
      heading: -toDegrees(rotation),
      depthBias: 100,
    });
    this.pieces.push(piece);
    await world.animator.play((timeline) =>
      timeline
        .add(piece, { ...to, duration: TUMBLE_MS, ease: 'outCubic' }, 0)
        .add(piece, { z: [2.5 * scale, 0], duration: TUMBLE_MS, ease: 'outBounce' }, 0)
        .add(
          {
            duration: TUMBLE_MS * 0.8,
            onUpdate: ({ progress }) =>
              (piece.body = at(frames, (first + Math.floor(progress * 7)) % frames.length)),
          },
          0,
        )
        .call(
          () =>
            Object.assign(piece, {
              body: restingDie(kind, face),
              heading: piece.heading + (face % 2 ? 10 : -10),
            }),
          TUMBLE_MS * 0.85,
        ),
    );
  }
}
