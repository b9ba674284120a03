import { at } from '@tabletop-tanks/shared/basics/lists';
import {
  cellDistance,
  step,
  type Cell,
  type Direction,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Event, State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankOf, tanksOnBoard } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { boardSize, terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { between, type Point } from '@tabletop-tanks/shared/geometry/point';
import { Container } from 'pixi.js';
import { seatStyleOf } from '../../board/art/seat-style';
import { easeInOut, easeOut, FLAME, lerp, lerpAngle, type Effects, type SpriteKit } from '../../board/stage';
import { centredBox, label } from '../../ui/canvas';
import { barrelArt } from './art/barrel';
import { ANGLES, CELL, centreOf } from './layout';
import type { Pieces } from './pieces';
import { t } from './text';

type EventOf<Type> = Extract<Event, { type: Type }>;

const RUBBLE = { brick: ['#bf5634', '#9c4228', '#e3c5a2'], steel: ['#98a5b0', '#56626d', '#cad4dc'] };

export class Animations {
  constructor(
    private readonly effects: Effects,
    private readonly pieces: Pieces,
    private readonly kit: SpriteKit,
  ) {}

  async play(event: Event, before: State, after: State): Promise<void> {
    switch (event.type) {
      case 'rolled':
        return this.rollBarrel(event, after);
      case 'revived':
        return this.dropIn(event, after);
      case 'drove':
        return this.drive(event, before);
      case 'fired':
        return this.fire(event, before);
      case 'broke':
        void this.effects.burst(
          centreOf(event.cell),
          CELL * 0.8,
          RUBBLE[terrainAt(before.board, event.cell) === 'steel' ? 'steel' : 'brick'],
          'chips',
        );
        return this.effects.tween(90);
      case 'destroyed':
      case 'npc-destroyed':
        this.pieces.adjust(event.cell, (sprite) => (sprite.visible = false));
        return this.effects.burst(centreOf(event.cell), CELL * 0.85, FLAME, 'puffs');
      case 'promoted':
        return this.levelUp(tankOf(after, event.seat).cell, event.level, after);
      case 'boosted':
        await Promise.all(
          tanksOnBoard(after)
            .filter(({ seat, level }) => seat !== null && level > at(before.players, seat).level)
            .map(({ cell, level }) => this.levelUp(cell, level, after)),
        );
        return;
      case 'razed':
        void this.effects.burst(centreOf(event.cell), CELL * 1.4, RUBBLE.brick, 'chips');
        return this.effects.burst(centreOf(event.cell), CELL * 1.2, FLAME, 'puffs');
      case 'turned': {
        const { cell, facing } = tankOf(before, event.seat);
        return this.turn(cell, facing, event.facing);
      }
      case 'left':
      case 'ended':
        return;
    }
  }

  private levelUp(cell: Cell, level: number, state: State): Promise<void> {
    void this.caption(t('level-up', { level }), cell, state);
    return this.effects.ring(centreOf(cell), CELL, '#ffd75e');
  }

  private caption(text: string, cell: Cell, { board }: State): Promise<void> {
    const sprite = this.kit.sprite(text, centredBox(170, 36), (pen) =>
      label(pen, text, 0, 0, 22, '#fff', '#29291f'),
    );
    const { x, y } = centreOf(cell);
    const inside = Math.min(Math.max(x, 50), boardSize(board).width * CELL - 50);
    return this.effects.float(sprite, { x: inside, y: y - 18 }, 24);
  }

  private async turn(cell: Cell, from: Direction, to: Direction): Promise<void> {
    if (from === to) return;
    await this.effects.tween(110, (progress) =>
      this.pieces.adjust(cell, (sprite) => (sprite.rotation = lerpAngle(ANGLES[from], ANGLES[to], progress))),
    );
  }

  private async drive({ seat, route, facing }: EventOf<'drove'>, before: State): Promise<void> {
    const start = tankOf(before, seat);
    let { cell, facing: heading } = start;
    for (const direction of route) {
      await this.turn(start.cell, heading, direction);
      const [from, to] = [centreOf(cell), centreOf(step(cell, direction))];
      await this.effects.tween(150, (progress) =>
        this.pieces.adjust(start.cell, (sprite) =>
          sprite.position.copyFrom(between(from, to, easeInOut(progress))),
        ),
      );
      [cell, heading] = [step(cell, direction), direction];
    }
    await this.turn(start.cell, heading, facing);
  }

  private async fire({ from, to, passive }: EventOf<'fired'>, before: State): Promise<void> {
    if (passive) {
      void this.caption(t('passive-fire'), from, before);
      await this.effects.ring(centreOf(from), CELL * 0.8, '#e8552d');
    }
    const cells = cellDistance(from, to);
    const [gun, target] = [centreOf(from), centreOf(to)];
    const toward = (share: number): Point => between(gun, target, share / Math.max(cells, 1));
    const recoil = this.effects.tween(180, (progress) => {
      this.pieces.adjust(from, (sprite) =>
        sprite.position.copyFrom(toward(-0.1 * Math.sin(progress * Math.PI))),
      );
    });
    await Promise.all([recoil, this.effects.shell(toward(0.45), target, 5, 130 + 70 * cells)]);
  }

  private dropIn({ seat, cell }: EventOf<'revived'>, after: State): Promise<void> {
    const holder = new Container({ position: centreOf(cell) });
    holder.addChild(this.pieces.make(tankOf(after, seat))).position.set(0);
    void this.effects.ring(centreOf(cell), CELL * 0.8, seatStyleOf(seat).colour);
    return this.effects.show(holder, 340, (item, progress) => {
      item.scale.set(lerp(2, 1, progress ** 2));
      item.alpha = progress;
    });
  }

  /** Animates the die, which is drawn as an oil barrel. It bounces in and stops beside the tank. */
  private async rollBarrel({ seat, roll, steps }: EventOf<'rolled'>, state: State): Promise<void> {
    const { cell } = tankOf(state, seat);
    const { width, height } = boardSize(state.board);
    const tank = centreOf(cell);
    const inward = { x: cell.x < width / 2 ? 1 : -1, y: cell.y < height / 2 ? 1 : -1 };
    const size = Math.max(1, Math.max(width, height) / 8);
    const barrel = new Container();
    const faces = Array.from({ length: state.die }, (_, face) => {
      const { box, paint } = barrelArt(face + 1);
      return barrel.addChild(this.kit.sprite(`barrel ${face + 1}`, box, paint));
    });
    await this.effects.show(barrel, 950, (item, progress) => {
      const left = 1 - easeOut(Math.min(1, progress / 0.65));
      const showing = (roll - 1 + Math.round(left * 9)) % state.die;
      faces.forEach((sprite, face) => (sprite.visible = face === showing));
      item.position.set(
        tank.x + inward.x * CELL * size * (0.95 + left * 0.6),
        tank.y + inward.y * CELL * size * (0.6 + left * 1.7),
      );
      item.rotation = Math.sin(left * 9) * left * 0.9;
      item.scale.set(size * (1 + Math.abs(Math.sin(left * 7)) * left * 0.5));
    });
    if (steps > roll) void this.caption(t('ice-step'), cell, state);
  }
}
