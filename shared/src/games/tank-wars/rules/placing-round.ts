// The option `placeTogether`: every seat's placement is a sealed order, and all are shown at once.
import { Draft } from '../../../engine/draft';
import type { RoundRules } from '../../../engine/game';
import { apply } from './apply';
import { roundPose } from './path';
import { phrase } from './phrases';
import { formationRefusal, suggestFormation } from './placing';
import type { Types } from './state';
import { contenders } from './tanks';
import { beginFighting } from './turns';

export const placingRound: RoundRules<Types> = {
  orderRefusal: (state, seat, intent) =>
    intent.type === 'place'
      ? formationRefusal(state, seat, intent.tanks.map(roundPose))
      : phrase('place-first'),

  play(state, orders) {
    const draft = new Draft(state, apply);
    for (const seat of contenders(state)) {
      const { intent } = orders.find((order) => order.seat === seat) ?? {};
      const tanks = intent?.type === 'place' ? intent.tanks : suggestFormation(state, seat);
      draft.add({ type: 'placed', seat, tanks: tanks.map(roundPose) });
    }
    beginFighting(draft);
    return draft.events;
  },
};
