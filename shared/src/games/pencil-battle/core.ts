import { at } from '../../basics/lists';
import type { GameCore, Tally } from '../../engine/game-module';
import type { Order } from '../../engine/order';
import { bearing, shortestTurn } from '../../geometry/point';
import { describe } from './describe';
import { maps } from './maps/map-format';
import { PENCILS } from './rules/pencil';
import { catalogue } from './rules/phrases';
import { rules } from './rules/rules';
import { lastFlicker } from './rules/sides';
import { intentSchema, type Event, type State, type Types } from './rules/state';

/** The mean absolute value of `bell()`, the random error of a flick. */
const MEAN_BELL = 13 / 16;

function tally(event: Event, before: State, orders: readonly Order[]): Tally[] {
  if (event.type === 'judged' && event.verdict !== 'miss')
    return [{ seat: lastFlicker(before), measure: event.verdict === 'kill' ? 'kills' : 'nicks', got: 1 }];
  if (event.type !== 'flicked') return [];
  const { seat } = event;
  const { data: flick } = intentSchema.safeParse(orders.find((order) => order.seat === seat)?.intent);
  if (!flick || flick.type === 'place' || flick.power === 0) return [];
  const stray = Math.abs(shortestTurn(bearing(at(event.line, 0), at(event.line, 1)) - flick.direction));
  const deviation = PENCILS[at(before.pencils, seat)].spread * (0.5 + flick.power);
  const expected = MEAN_BELL * deviation;
  const luck = { gain: expected - stray, variance: deviation ** 2 - expected ** 2 };
  return [{ seat, measure: 'stray', got: stray, expected, luck }];
}

export const pencilBattleCore: GameCore<Types> = {
  title: 'Pencil Battle',
  rules,
  catalogue,
  describe,
  tally,
  maps,
};
