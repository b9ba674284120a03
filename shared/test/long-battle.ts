import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { entryDice, hashSeed, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { applyEntry } from '@tabletop-tanks/shared/engine/log';
import { judgeEndingIntent, judgeIntent } from '@tabletop-tanks/shared/engine/referee';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';

const { rules, bots } = games['pencil-battle'];
const SEED = '5'.repeat(64);

/** A legal Pencil Battle of this many entries: two sides of twenty that scribble away, and kill one of the other only to put off the round limit. */
export function longBattle(length) {
  const options = unwrap(configureGame(rules, { map: 'duck-pond', tanks: [20, 20], pace: 'all' }, 2));
  const [loadouts, nonces] = [
    ['long', 'long'],
    ['a', 'b'],
  ];
  const first = rules.start(options, loadouts, entryDice(SEED, nonces, 0));
  const entries = [];
  for (let state = first; !rules.outcome(state);) {
    const [seq, seat] = [entries.length + 1, state.active];
    const dice = entryDice(SEED, nonces, seq);
    const tank =
      state.again ??
      state.tanks.findIndex((own, index) => own.alive && own.seat === seat && !state.acted.includes(index));
    const mustKill = state.phase === 'placing' || (state.quietTurns > 70 && !state.hasLoss);
    const intent = mustKill
      ? bots.easy.chooseIntent(state, seat, seededDice(`whim ${seq}`))
      : { type: 'shoot', tank, direction: 90, power: 0.05 };
    const ruling = unwrap(
      seq < length
        ? judgeIntent(rules, state, seat, intent, dice)
        : judgeEndingIntent(rules, state, seat, { type: 'resign' }, dice),
    );
    entries.push({ seq, seat, by: 'person', rulesVersion: 1, ...ruling, at: seq });
    state = applyEntry(rules, state, ruling.events);
  }
  const header = {
    version: 1,
    game: rules.id,
    rulesVersion: 1,
    options,
    loadouts,
    names: ['Ada', 'Ben'],
    seedHash: hashSeed(SEED),
    nonces,
    state: first,
    startedAt: 0,
  };
  return { version: 1, header, entries, seed: SEED };
}
