import { at } from '@tabletop-tanks/shared/basics/lists';
import { diceFromWords } from '@tabletop-tanks/shared/engine/dice';
import {
  erase,
  type AnyTypes,
  type Erasable,
  type Game,
  type GameTypes,
} from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { readyTanks } from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { moveRefusal } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { BUDGET, MAX_TANKS } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import type { Intent } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import type { SeatKind } from '@tabletop-tanks/shared/protocol/room-state';
import { range } from 'es-toolkit';
import { chooseDrive } from './choose-drive';
import { chooseOrder } from './choose-order';

/** A match to create, and how the benchmark chooses its moves. */
export interface Setup<Types extends GameTypes = AnyTypes> extends Erasable<Setup> {
  readonly rules: Game<Types>;
  /** The options as they are sent in a request to create a match. */
  readonly options: object;
  /** One for each seat. */
  readonly loadouts: readonly unknown[];
  /** Defaults to a human in every seat. */
  readonly seats?: readonly SeatKind[];
  readonly isPublic?: boolean;
  readonly choose: (state: Types['state'], seat: Seat) => Types['intent'];
}

/** Checks a setup against its game's types, and then erases those types. */
function defineSetup<Types extends GameTypes>(setup: Setup<Types>): Setup {
  return erase(setup);
}

const dice = diceFromWords(() => Math.floor(Math.random() * 2 ** 32));

const SKIFF = { name: 'Skiff', class: 'light', move: 8, range: 12, damage: 4, armor: 1, specialties: [] };

/** The shipped 13 × 13 map, with lives enough to outlast a run. */
export const TABLE_TANK = defineSetup({
  rules: tableTank.rules,
  options: { map: 'citadel', revivals: 9 },
  loadouts: [null, null],
  choose: (state, seat) => chooseDrive(state, dice) ?? tableTank.bots.random.chooseIntent(state, seat, dice),
});

/** Twenty tanks a side, on the page with the most terrain. */
export const LARGEST_PENCIL_BATTLE = defineSetup({
  rules: pencilBattle.rules,
  options: { map: 'broken-ridge', tanks: [20, 20], pace: 'all' },
  loadouts: ['standard', 'standard'],
  choose: (state, seat) => pencilBattle.bots.random.chooseIntent(state, seat, dice),
});

/** Four armies of as many tanks as the largest budget buys. */
export const LARGEST_TANK_WARS = defineSetup({
  rules: tankWars.rules,
  options: { map: 'old-town', budget: BUDGET.max, rounds: 50 },
  loadouts: range(4).map(() => ({ name: 'Swarm', tanks: range(MAX_TANKS).map(() => SKIFF) })),
  choose: (state, seat) =>
    state.phase === 'placing'
      ? tankWars.bots.random.chooseIntent(state, seat, dice)
      : chooseOrder(state, dice),
});

/** Every tank rocks back and forth and nobody fires, so only the log grows. */
export const ENDLESS_TANK_WARS = defineSetup({
  rules: tankWars.rules,
  options: LARGEST_TANK_WARS.options,
  loadouts: LARGEST_TANK_WARS.loadouts,
  choose(state, seat): Intent {
    if (state.phase === 'placing') return tankWars.bots.random.chooseIntent(state, seat, dice);
    const tank = livingTanks(state, seat).find((candidate) => !moveRefusal(state, candidate));
    return tank === undefined
      ? { type: 'end-turn' }
      : { type: 'move', tank, path: [{ steer: 'straight', length: 0.004, reverse: state.round % 2 === 0 }] };
  },
});

/** Both sides make aimless moves, and shoot only when the round limit is near. */
export const ENDLESS_PENCIL_BATTLE = defineSetup({
  rules: pencilBattle.rules,
  options: { ...LARGEST_PENCIL_BATTLE.options, map: 'duck-pond' },
  loadouts: ['long', 'long'],
  choose: (state, seat) =>
    state.phase === 'placing' || (state.quietTurns > 70 && !state.hasLoss)
      ? pencilBattle.bots.easy.chooseIntent(state, seat, dice)
      : { type: 'shoot' as const, tank: at(readyTanks(state), 0), direction: 90, power: 0.05 },
});
