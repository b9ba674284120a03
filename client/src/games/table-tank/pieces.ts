import { cellKey, type Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { Container, type Sprite } from 'pixi.js';
import type { SpriteKit } from '../../board/stage';
import { paintLevel, paintTank, TANK_BOX } from './art/tank';
import { ANGLES, centreOf } from './layout';

export class Pieces {
  readonly layer = new Container();
  private readonly byCell = new Map<number, Sprite>();

  private readonly badges = new Map<number, Sprite>();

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
    this.badges.clear();
    for (const tank of tanks) this.byCell.set(cellKey(tank.cell), this.layer.addChild(this.make(tank)));
    for (const { cell, level } of tanks) {
      const badge = this.layer.addChild(
        this.kit.sprite(`level ${level}`, TANK_BOX, (pen) => paintLevel(pen, level)),
      );
      badge.position.copyFrom(centreOf(cell));
      this.badges.set(cellKey(cell), badge);
    }
  }

  /** Changes the sprite on a cell, if there still is one. */
  adjust(cell: Cell, change: (sprite: Sprite) => void): void {
    const sprite = this.byCell.get(cellKey(cell));
    if (!sprite || sprite.destroyed) return;
    change(sprite);
    // The level badge moves with the tank, but does not rotate.
    const { position, alpha, visible } = sprite;
    Object.assign(this.badges.get(cellKey(cell)) ?? {}, { position, alpha, visible });
  }
}
