import { chancesFrom } from '@tabletop-tanks/shared/analysis/search';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { ok } from '@tabletop-tanks/shared/basics/result';
import type { Bot } from '@tabletop-tanks/shared/engine/bot';
import type { Dice } from '@tabletop-tanks/shared/engine/dice';
import { describeLeft } from '@tabletop-tanks/shared/engine/ending';
import type { GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { teamOf } from '@tabletop-tanks/shared/engine/seats';
import { isFileOf } from '@tabletop-tanks/shared/files/fields';
import { parse } from '@tabletop-tanks/shared/text/parse';
import { catalogue, hillPhrase, hillSchema, rules, type Types } from './rules';

/** It charges while a slide would cost it less than `nerve`. */
function bot(nerve: (dice: Dice) => number): Bot<Types> {
  return {
    chooseLoadout: () => null,
    chooseIntent: ({ climbers }, seat, dice) => ({
      type: at(climbers, seat).height < nerve(dice) ? 'charge' : 'creep',
    }),
  };
}

export const hillClimb: GameModule<Types> = {
  title: 'Hill Climb',
  rules,
  bots: {
    random: bot((dice) => dice.roll(20)),
    easy: bot(() => 0),
    normal: bot(() => 8),
    hard: bot(() => 14),
  },
  coach: {
    chances: (state) =>
      chancesFrom(
        state.climbers.map((_, seat) =>
          Math.max(
            ...teamOf(state, seat).map((each) =>
              at(state.climbers, each).isOut ? -Infinity : at(state.climbers, each).height / 4,
            ),
          ),
        ),
        state.outcome,
        state,
      ),
    explain: (_state, { type }) => hillPhrase('why', { type }),
  },
  pace: {
    isHarm: (event, { climbers }) =>
      event.type === 'climbed' && event.height < at(climbers, event.seat).height,
    animationMs: {},
  },
  catalogue,
  describe(event, _before, names) {
    if (event.type === 'left') return describeLeft(event, names);
    return event.type === 'climbed'
      ? hillPhrase('climbed', { name: at(names, event.seat), height: event.height })
      : null;
  },
  tally: () => [],
  maps: {
    extension: 'json',
    read(file) {
      if (!('json' in file) || !isFileOf('hill-climb', ['top'], file.json)) return null;
      const hill = parse(hillSchema, file.json, 'hill');
      return hill.ok ? ok({ map: hill.value, warnings: [] }) : hill;
    },
    write: (hill) => JSON.stringify(hill),
    request: (hill) => hill,
    generate: (dice) => hillSchema.parse({ top: 10 + dice.roll(20) }),
    report: ({ name }) => ({
      summary: hillPhrase('hill', { name }),
      facts: { kind: 'map', game: 'hill-climb' },
    }),
  },
};
