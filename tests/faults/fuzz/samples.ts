// Valid input of every game, for the fuzzers to change.
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { entryDice, hashSeed, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEntry, REPLAY_VERSIONS } from '@tabletop-tanks/shared/engine/log';
import {
  judgeEndingIntent,
  judgeIntent,
  judgeRound,
  takesOrders,
} from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { range } from 'es-toolkit';

const SEED = '5'.repeat(64);
const MOVES = 24;

/** A short match between bots, which all but one seat then resign. The classic rules get a generated map. */
function playSample(game, preset, request, seatCount) {
  const { rules, bots, maps } = games[game];
  const whims = seededDice(`${game} ${preset}`);
  const map = maps.generate(whims);
  const wanted = preset === 'classic' ? { map: maps.request(map), ...request } : request;
  const options = unwrap(configureGame(rules, wanted, seatCount, preset));
  const loadouts = range(seatCount).map((seat) => bots.easy.chooseLoadout(options, whims, seat));
  const names = ['Ada', 'Ben', 'Cy', 'Di'].slice(0, seatCount);
  const first = rules.start(options, loadouts, entryDice(SEED, names, 0));
  const [states, entries] = [[], []];
  for (let state = first; !rules.outcome(state);) {
    const [seq, [seat]] = [entries.length + 1, rules.toAct(state)];
    const dice = entryDice(SEED, names, seq);
    const choose = (seat) => bots.easy.chooseIntent(state, seat, whims);
    const orders = () => rules.toAct(state).map((seat) => ({ seat, by: 'person', intent: choose(seat) }));
    const ofSeat = (verdict) => ({ seat, by: 'person', ...unwrap(verdict) });
    let ruling;
    if (seq > MOVES) ruling = ofSeat(judgeEndingIntent(rules, state, seat, { type: 'resign' }, dice));
    else if (takesOrders(rules, state)) ruling = unwrap(judgeRound(rules, state, orders(), dice));
    else ruling = ofSeat(judgeIntent(rules, state, seat, choose(seat), dice));
    states.push(state);
    entries.push({ seq, rulesVersion: rules.rulesVersion, ...ruling, at: seq });
    state = applyEntry(rules, state, ruling.events);
  }
  const version = REPLAY_VERSIONS[takesOrders(rules, first) ? 'rounds' : 'turns'];
  const header = {
    version,
    game,
    rulesVersion: rules.rulesVersion,
    options,
    loadouts,
    names,
    nonces: names,
  };
  return {
    game,
    mapFile: maps.write(map),
    loadout: loadouts[0],
    states,
    /** The body of a request that creates this match. */
    request: { game, seats: names.map(() => 'human'), options },
    replay: {
      version,
      header: { ...header, seedHash: hashSeed(SEED), state: first, startedAt: 0 },
      tenures: [{ seat: 0, kind: 'human', name: 'Ada', from: 1, to: null }],
      entries,
      seed: SEED,
    },
  };
}

export const SAMPLES = Object.entries(games).flatMap(([game, { rules }]) => [
  ...Object.keys(rules.presets).map((preset) => playSample(game, preset, {}, 2)),
  playSample(game, 'standard', { teams: [0, 1, 0, 1] }, 4),
]);

export const TEXT_MAPS = [
  'version: 2\nname: Ford\n1 . . # .\n. ~ % # .\n. * . . .\n. @ . . 2\nbase 1 facing south\nhq 1 at b1\nhq 2 at d4\nnpc c2 level 2 facing south\n',
  'Ford,,,,\n1,,,#,\n,~,%,#,\n,,,,\n,@,,,2\nnpc c2 level 2 facing south,,,,\n',
  range(26)
    .map((row) => (row % 4 < 2 ? '.'.repeat(26) : '..##..@@..%%..~~..--..##..'))
    .join('\n'),
  JSON.stringify({ map: Array(13).fill('X Bf X T3 X R X F X S X B0f0a X') }),
];
