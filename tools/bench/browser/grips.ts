import { at } from '@tabletop-tanks/shared/basics/lists';
import type { AnyState, GameId } from '@tabletop-tanks/shared/engine/game';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { tankOf } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { Page } from 'playwright-core';
import { boardPoint, button, pagePoint, tablePoint } from '../../../tests/browser/support/locate';

/** For each game, the point on the page at which to start dragging a tank of the side to move. */
export const GRIPS: Readonly<Record<GameId, (page: Page, position: AnyState) => Promise<Point>>> = {
  'table-tank'(page, position) {
    const state = tableTank.rules.schemas.state.parse(position);
    const { x, y } = tankOf(state, state.active).cell;
    return boardPoint(page, state, { x: x + 0.5, y: y + 0.5 });
  },
  async 'pencil-battle'(page, position) {
    const { tanks, active } = pencilBattle.rules.schemas.state.parse(position);
    const ready = tanks.filter(({ seat, alive }) => alive && seat === active);
    await button(page, 'Shoot').click();
    return pagePoint(page, at(ready, 0).at);
  },
  'tank-wars'(page, position) {
    const { tanks, active } = tankWars.rules.schemas.state.parse(position);
    const ready = tanks.filter(({ seat, moved, status }) => status === 'alive' && !moved && seat === active);
    return tablePoint(page, at(ready, 0).pose);
  },
};
