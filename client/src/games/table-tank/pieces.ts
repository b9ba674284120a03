import { cellKey, type Cell, type Tank } from '@tabletop-tanks/shared/games/table-tank';
import { Container, type Sprite } from 'pixi.js';
import type { SpriteKit } from '../../kit/stage';
import { paintTank, TANK_BOX } from './art/tank';
import { ANGLES, centreOf } from './layout';

/** A layer of tank sprites, found by the cell that they stand on. */
export class Pieces {
  readonly layer = new Container();
  private readonly byCell = new Map<number, Sprite>();

  constructor(private readonly kit: SpriteKit) {}

  make(tank: Tank): Sprite {
    const sprite = this.kit.sprite(`tank ${tank.seat ?? 'npc'} ${tank.level}`, TANK_BOX, (pen) =>
      paintTank(pen, tank),
    );
    sprite.position.copyFrom(centreOf(tank.cell));
    sprite.rotation = ANGLES[tank.facing];
    return sprite;
  }

  show(tanks: readonly Tank[]): void {
    for (const sprite of this.layer.removeChildren()) sprite.destroy();
    this.byCell.clear();
    for (const tank of tanks) this.byCell.set(cellKey(tank.cell), this.layer.addChild(this.make(tank)));
  }

  /** Changes the sprite on a cell, if the scene still has one there. */
  adjust(cell: Cell, change: (sprite: Sprite) => void): void {
    const sprite = this.byCell.get(cellKey(cell));
    if (sprite && !sprite.destroyed) change(sprite);
  }
}
