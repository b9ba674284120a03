import { unwrap } from '../../../basics/result';
import { seededDice } from '../../../engine/dice';
import { applyEvents } from '../../../engine/log';
import { configureGame } from '../../../engine/set-up';
import type { Phrase } from '../../../text/phrase';
import { bots } from '../bots';
import { dangerByFacing } from '../bots/danger';
import { laneOf } from '../rules/fire';
import { cellKey, DIRECTIONS, makeCellName, sameCell } from '../rules/grid';
import { phrase } from '../rules/phrases';
import { rules } from '../rules/rules';
import { travelCosts } from '../rules/travel';
import type { GameMap } from './game-map';
import { makeMapText } from './map-text';

export function mapWarnings({ board, bases, npcs }: GameMap): Phrase[] {
  return bases.flatMap(({ cell }, index) => {
    const base = index + 1;
    const guards = npcs.filter((npc) =>
      laneOf({ board, npcs, players: [] }, { seat: null, ...npc }).some((covered) => sameCell(covered, cell)),
    );
    const reachable = travelCosts(board, [cell], 1);
    const cutOff = bases.findIndex((other) => !reachable.has(cellKey(other.cell)));
    return [
      ...guards.map((npc) => phrase('map-base-in-lane', { base, cell: makeCellName(npc.cell) })),
      ...(cutOff < index ? [] : [phrase('map-base-cut-off', { base, other: cutOff + 1 })]),
    ];
  });
}

/** Enough turns to break through several walls, but few enough that opening a map file stays fast. */
const MOST_TURNS = 120;

/** Simulates two easy bots to see if they ever get within range. Forests and NPCs can separate connected bases. */
export function doBotsMeet(map: GameMap): boolean {
  const dice = seededDice('trial');
  const options = unwrap(configureGame(rules, { map: makeMapText(map), revivals: 9, boostRounds: 5 }, 2));
  let state = rules.start(options, [null, null], dice);
  while (!state.outcome && state.turn <= MOST_TURNS) {
    if (DIRECTIONS.some(dangerByFacing(state, state.active))) return true;
    const intent = bots.easy.chooseIntent(state, state.active, dice);
    state = applyEvents(rules, state, unwrap(rules.decide(state, state.active, intent, dice)));
  }
  return false;
}
