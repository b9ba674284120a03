import { games } from '@tabletop-tanks/shared/games';
import { runCli } from '../../server/test/support/server';

const SHARE_BEFORE_ROUND_LIMIT = { 'pencil-battle': 0.8, 'tank-wars': 0.5, 'table-tank': 0.8 };
/** On slow and busy cores, these matches take longer than the usual ceiling. */
const HUNG_AFTER_MS = 900_000;

test.each(Object.keys(games))(
  'in %s, normal wins at least 90%% of 200 matches against random, mostly before the round limit',
  (game) => {
    const { wins, winsByReason } = JSON.parse(
      runCli(
        ['simulate', '--game', game, '--seats', 'normal,random', '--matches', '200', '--json'],
        {},
        HUNG_AFTER_MS,
      ).stdout,
    );
    expect(wins[0]).toBeGreaterThanOrEqual(180);
    expect(winsByReason[0]['last-standing']).toBeGreaterThan(wins[0] * SHARE_BEFORE_ROUND_LIMIT[game]);
  },
  HUNG_AFTER_MS,
);

test.each(Object.keys(games))(
  'in a party of six in %s, normal wins at least three times its share among random',
  (game) => {
    const seats = 'normal,random,random,random,random,random';
    const flags = ['--game', game, '--preset', 'party', '--seats', seats, '--matches', '36', '--json'];
    expect(
      JSON.parse(runCli(['simulate', ...flags], {}, HUNG_AFTER_MS).stdout).wins[0],
    ).toBeGreaterThanOrEqual(18);
  },
  HUNG_AFTER_MS,
);
