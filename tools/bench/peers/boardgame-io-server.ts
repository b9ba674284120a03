// Table Tank on boardgame.io, with its own dice, and its in-memory store unless STORE_DIR asks for its file store.
import type { AddressInfo } from 'node:net';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { Dice } from '@tabletop-tanks/shared/engine/dice';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { judgeIntent } from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { tableTank } from '@tabletop-tanks/shared/games/table-tank/module';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import type { FnContext, Game } from 'boardgame.io';
import { INVALID_MOVE } from 'boardgame.io/core';
import { FlatFile, Origins, Server } from 'boardgame.io/server';
import { original } from 'immer';

const { rules } = tableTank;
const diceOf = (random: FnContext<State>['random']): Dice => ({
  roll: (sides) => random.Die(sides),
  uniform: () => random.Number(),
});
const activeSeat = ({ G }: { G: State }) => G.active;

function drive({ G, playerID, random }: FnContext<State>, intent: unknown): State | typeof INVALID_MOVE {
  // Our rules never mutate, and reading through Immer's draft would only slow them.
  const state = original(G) ?? G;
  const ruling = judgeIntent(rules, state, Number(playerID), intent, diceOf(random));
  return ruling.ok ? applyEvents(rules, state, ruling.value.events) : INVALID_MOVE;
}

const game: Game<State> = {
  name: rules.id,
  setup: ({ random }, options) =>
    rules.start(unwrap(configureGame(rules, options, 2)), [null, null], diceOf(random)),
  moves: { drive: { move: drive, client: false } },
  turn: { minMoves: 1, maxMoves: 1, order: { first: activeSeat, next: activeSeat } },
  endIf: ({ G }) => G.outcome ?? undefined,
  disableUndo: true,
  deltaState: process.env.DELTA_STATE === 'true',
};

const { STORE_DIR } = process.env;

void Server({
  games: [game],
  db: STORE_DIR ? new FlatFile({ dir: STORE_DIR }) : undefined,
  origins: [Origins.LOCALHOST],
})
  .run({ port: { host: '127.0.0.1', port: 0 } })
  .then(({ appServer }) => console.log(`localhost:${(appServer.address() as AddressInfo).port}`));
