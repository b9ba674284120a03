// Bots with one simplistic strategy each, which a balanced game should punish. Otherwise they play like `normal`.
import { at, maxBy, minBy } from '@tabletop-tanks/shared/basics/lists';
import type { Bot } from '@tabletop-tanks/shared/engine/bot';
import { erase, type GameTypes } from '@tabletop-tanks/shared/engine/game';
import type { GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/module';
import { targetsOf } from '@tabletop-tanks/shared/games/pencil-battle/rules/shooting';
import {
  enemySideOf,
  isDefender,
  livingTanks as pencilLivingTanks,
  readyTanks,
  tanksOfSide,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/sides';
import type {
  State as PencilState,
  Types as PencilTypes,
} from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import { riskByGuard } from '@tabletop-tanks/shared/games/table-tank/risks';
import {
  cellDistance,
  cellKey,
  DIRECTIONS,
  type Cell,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type {
  Intent as TableIntent,
  State as TableState,
  Types as TableTypes,
} from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import type { Types as WarsTypes } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks as warsLivingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { distance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { attacking } from '../../shared/src/games/pencil-battle/bots/stance';
import { bestShot, listMoves } from '../../shared/src/games/pencil-battle/bots/tactics';
import { listChoices } from '../../shared/src/games/table-tank/bots/choices';
import { scoreChoices } from '../../shared/src/games/table-tank/bots/tactics';
import { lead } from '../../shared/src/games/table-tank/bots/worth';
import { travelCosts } from '../../shared/src/games/table-tank/rules/travel';
import { chooseOrder } from '../../shared/src/games/tank-wars/bots/tactics';
import { bestAttack } from '../../shared/src/games/tank-wars/bots/worth';

/** The camper stays at home, the runner flees once it leads, and the rusher goes straight for the goal. */
export const SCRIPTS = ['camper', 'runner', 'rusher'] as const;
export type Script = (typeof SCRIPTS)[number];

type Scripts<Types extends GameTypes> = Record<Script, Bot<Types>['chooseIntent']>;

/** Returns the game with its `random` bot replaced by a script. */
function scripted<Types extends GameTypes>(
  module: GameModule<Types>,
  scripts: Scripts<Types>,
): (script: Script) => GameModule {
  const { bots, rules } = module;
  return (script) => {
    const chooseIntent: Bot<Types>['chooseIntent'] = (state, seat, dice) =>
      (rules.isSettingUp?.(state) ? bots.normal.chooseIntent : scripts[script])(state, seat, dice);
    const withScript: GameModule<Types> = {
      ...module,
      bots: { ...bots, random: { ...bots.normal, chooseIntent } },
    };
    return erase(withScript);
  };
}

function pencilShot(
  state: PencilState,
  wanted = targetsOf(state, state.active),
): ReturnType<typeof bestShot> {
  return maxBy(
    readyTanks(state).map((tank) => bestShot(state, tank, at(state.tanks, tank).at, wanted)),
    ({ score }) => score,
  );
}

const pencilScripts: Scripts<PencilTypes> = {
  camper: (state) => pencilShot(state).flick,
  runner(state, seat, dice) {
    const enemies = tanksOfSide(state, enemySideOf(state, seat));
    if (isDefender(state.options, seat) || pencilLivingTanks(state, seat).length <= enemies.length)
      return pencilBattle.bots.normal.chooseIntent(state, seat, dice);
    const closeness = (_tank: number, point: Point): number =>
      -Math.min(...enemies.map((enemy) => distance(point, at(state.tanks, enemy).at)));
    return maxBy(listMoves(state, { urgency: 0, distanceToGoal: closeness }, 3, dice), ({ score }) => score)
      .flick;
  },
  rusher(state, seat, dice) {
    const targets = targetsOf(state, seat);
    const bunkers = targets.filter(({ target }) => target === 'bunker');
    const goals = bunkers.length > 0 ? bunkers : targets;
    const shot = pencilShot(state, goals);
    if (shot.score > 0.25 || isDefender(state.options, seat)) return shot.flick;
    const stance = attacking(state, seat, goals);
    return maxBy(
      listMoves(
        state,
        { ...stance, distanceToGoal: (tank, point) => 5 * stance.distanceToGoal(tank, point) },
        0,
        dice,
      ),
      ({ score }) => score,
    ).flick;
  },
};

/** Picks a move by material lead, then by safety, then by the script's preference `wish`. So it still takes a kill. */
function tableMove(
  state: TableState,
  wish: (cell: Cell, after: TableState) => number,
  caution: number,
): TableIntent {
  const seat = state.active;
  const rated = listChoices(state).flatMap(({ intent, after, mayTurn }) => {
    const { cell, facing } = at(after.players, seat);
    const risk = riskByGuard(after, seat);
    const face = mayTurn ? minBy(DIRECTIONS, risk) : facing;
    return {
      intent: cell ? { ...intent, face } : intent,
      score: lead(after, seat) - caution * risk(face) + 0.02 * (cell ? wish(cell, after) : 0),
    };
  });
  return maxBy(rated, ({ score }) => score).intent;
}

const tableScripts: Scripts<TableTypes> = {
  camper: (state, seat) => tableMove(state, (cell) => -cellDistance(cell, at(state.bases, seat).cell), 1),
  runner(state, seat, dice) {
    const [own, { cell: enemy, revivals, level }] = [at(state.players, seat), at(state.players, 1 - seat)];
    return (own.revivals - revivals || own.level - level) > 0
      ? tableMove(state, (cell) => cellDistance(cell, enemy ?? at(state.bases, 1 - seat).cell), 2)
      : tableTank.bots.normal.chooseIntent(state, seat, dice);
  },
  rusher(state, seat, dice) {
    const fort = state.headquarters?.find((each) => each.seat !== seat);
    if (!fort)
      return maxBy(scoreChoices({ caution: 0, noise: 0.01 }, state, seat, dice), ({ score }) => score).intent;
    return tableMove(
      state,
      (cell, { board }) => -5 * (travelCosts(board, [fort.cell], 4).get(cellKey(cell)) ?? 64),
      0,
    );
  },
};

const PLAIN = { nextAttack: 0, focus: 0, retreatWeight: 0, noise: 0.05 };

const warsScripts: Scripts<WarsTypes> = {
  camper(state, seat) {
    const attacks = warsLivingTanks(state, seat).flatMap((tank) => bestAttack(state, tank) ?? []);
    return attacks.find(({ worth }) => worth > 0)?.attack ?? { type: 'end-turn' };
  },
  runner: (state, seat, dice) =>
    at(state.scores, seat) > at(state.scores, 1 - seat)
      ? chooseOrder(state, { ...PLAIN, caution: 5, eagerness: -1 }, 1, dice)
      : tankWars.bots.normal.chooseIntent(state, seat, dice),
  rusher: (state, _seat, dice) => chooseOrder(state, { ...PLAIN, caution: 0, eagerness: 1 }, 1, dice),
};

export const withScript: Readonly<Record<string, (script: Script) => GameModule>> = {
  'pencil-battle': scripted(pencilBattle, pencilScripts),
  'table-tank': scripted(tableTank, tableScripts),
  'tank-wars': scripted(tankWars, warsScripts),
};
