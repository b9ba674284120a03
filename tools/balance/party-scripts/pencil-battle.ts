import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import type { Bot } from '@tabletop-tanks/shared/engine/bot';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { partyTactics, shotsFrom } from '@tabletop-tanks/shared/games/pencil-battle/party/tactics';
import { livingTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type { Action, Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { bearing } from '@tabletop-tanks/shared/geometry/point';
import { scriptsFor } from './scripts';

const only =
  (action: Action): Bot<Types>['chooseIntent'] =>
  (state, seat, dice) =>
    maxBy(
      partyTactics.candidates(state, seat, dice).filter(({ intent }) => intent.type === action),
      ({ worth }) => worth,
    ).intent;

/** The camper never moves, and always shoots with its first tank. */
const camper: Bot<Types>['chooseIntent'] = (state, seat) => {
  const tank = at(livingTanks(state, seat), 0);
  const from = at(state.tanks, tank).at;
  const { target, power } = maxBy(shotsFrom(state, seat, tank, from), ({ worth }) => worth);
  return { type: 'shoot', tank, direction: bearing(from, at(state.tanks, target).at), power };
};

export const pencilBattleScripts = scriptsFor(
  pencilBattle,
  { shooter: only('shoot'), runner: only('move'), camper },
  (event) => event.type === 'drowned' || (event.type === 'judged' && event.verdict === 'kill'),
);
