import { dealDuels, dealTeams } from '@tabletop-tanks/shared/club/deal';
import { FORMATS } from '@tabletop-tanks/shared/club/event/event';
import { liveLeg } from '@tabletop-tanks/shared/club/event/pairing';
import { isOver } from '@tabletop-tanks/shared/club/event/standings';
import { withLegEnded } from '@tabletop-tanks/shared/club/event/updates';
import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import { BEST_OF } from '@tabletop-tanks/shared/club/requests';
import { pick, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { range, uniq } from 'es-toolkit';
import { Evening, playerAt } from './support/evening';

const SIZES = range(CLUB_LIMITS.fewestEntrants, CLUB_LIMITS.entrants + 1);
const UPSETS = 25;

/** Something other than a result, which the event may refuse. */
function upset(evening, dice) {
  const { entrants, pairings } = evening.event;
  const [entrant, pairing] = [dice.roll(entrants.length) - 1, dice.roll(pairings.length) - 1];
  const [player, newcomer] = [entrants[entrant].player ?? 'nobody', `late-${dice.roll(1000)}`];
  const actions = [
    { type: 'withdraw', player },
    { type: 'enter', player },
    { type: 'enter', player: newcomer },
    { type: 'substitute', entrant, player: newcomer },
    { type: 'substitute', entrant, bot: 'easy' },
    { type: 'rule', pairing, verdict: pick([0, 1, 'draw'], dice) },
    { type: 'rule', pairing, verdict: pick([0, 1], dice) },
    { type: 'replay', pairing },
  ];
  const news = [{ kind: 'lost' }, { kind: 'deserted', by: pick([[0], [1], [0, 1]], dice) }];
  if (dice.roll(5) > 1 || evening.live.length === 0) evening.attempt(pick(actions, dice));
  else evening.hear(pick(evening.live, dice), pick(news, dice));
}

/** What is wrong with an event as it stands. */
function refusalsOf({ event, live }) {
  const playing = live.flatMap(({ sides }) => sides);
  const isUnplayable = ({ sides }) =>
    sides.some((side) => event.entrants[side].hasWithdrawn) ||
    sides.every((side) => event.entrants[side].bot);
  return [
    uniq(playing).length < playing.length && 'someone is in two live pairings',
    isOver(event) === live.length > 0 && 'it is stuck, or over with a match live',
    live.some(isUnplayable) && 'a live pairing cannot be played',
    live.some(({ legs }) => legs.filter(({ verdict }) => verdict === null).length > 1) && 'two legs are live',
  ].filter(Boolean);
}

function run(format, size, seed, upsets) {
  const dice = seededDice(`${format} ${size} ${seed}`);
  const evening = new Evening(format, size, {
    bestOf: size > 12 && format === 'league' ? 1 : pick(BEST_OF, dice),
  });
  const upsetEvery = Math.max(2, Math.round(evening.event.pairings.length / UPSETS));
  for (let steps = 0, left = upsets; !isOver(evening.event) || left > 0; steps++) {
    if (left > 0 && (isOver(evening.event) || dice.roll(upsetEvery) === 1)) {
      upset(evening, dice);
      left--;
    } else {
      const pairing = pick(evening.live, dice);
      const { code } = liveLeg(pairing);
      const news = { kind: 'finished', winner: pick([0, 0, 1, 1, null], dice) };
      evening.hear(pairing, news);
      if (withLegEnded(evening.event, code, news, 0) !== evening.event)
        throw new Error('A result counted twice');
    }
    const refusals = refusalsOf(evening);
    if (refusals.length > 0 || steps > 5000)
      throw new Error(
        `${format} of ${size}, seed ${seed}, step ${steps}: ${refusals.join() || 'it does not end'}`,
      );
  }
  return evening;
}

const meetingsOf = ({ pairings }) => pairings.map(({ sides }) => sides.toSorted().join()).sort();
const everyPair = (size) =>
  range(size)
    .flatMap((one) => range(one).map((other) => [one, other].sort().join()))
    .sort();

describe.each(FORMATS)('a %s', (format) => {
  test.each(SIZES)('of %i ends, with nobody in two live pairings, whatever happens on the way', (size) => {
    for (const seed of range(format === 'league' && size > 12 ? 1 : 6)) {
      const { event, view } = run(format, size, seed, UPSETS);
      expect(view.phase).toBe('finished');
      expect(view.standings.map(({ entrant }) => entrant).sort()).toEqual(
        range(event.entrants.length).sort(),
      );
      expect([null, view.standings[0].entrant]).toContain(view.winner);
      if (format === 'league') expect(meetingsOf(event)).toEqual(everyPair(event.entrants.length));
    }
  });

  test.each(SIZES)('of %i that is only played, draws and all, has a champion', (size) => {
    const { event, view } = run(format, size, 'quiet', 0);
    const played = event.pairings.filter(({ legs }) => legs.length > 0).length;
    const expected = { knockout: size - 1, league: (size * (size - 1)) / 2, 'winner-stays': 2 * size };
    expect([played, view.champion]).toEqual([expected[format], view.standings[0].player]);
  });
});

test.each(SIZES)('in a league of %i, everyone starts half of their pairings, and has one a round', (size) => {
  const { pairings } = new Evening('league', size).event;
  for (const entrant of range(size)) {
    const own = pairings.filter(({ sides }) => sides.includes(entrant));
    expect(uniq(own.map(({ round }) => round))).toHaveLength(size - 1);
    expect(Math.abs(2 * own.filter(({ sides }) => sides[0] === entrant).length - own.length)).toBeLessThan(2);
  }
});

test.each(range(3, 14))('a deal for %i seats everyone once, and leaves nobody alone', (size) => {
  const players = range(size).map(playerAt);
  const dice = seededDice(`deal ${size}`);
  const deals = {
    3: dealDuels(players, dice, { seatsThree: true }),
    2: dealDuels(players, dice, { seatsThree: false }),
    4: dealTeams(players, dice, () => 1500),
  };
  for (const [most, hands] of Object.entries(deals)) {
    expect(hands.flat().filter(Boolean).sort()).toEqual(players.toSorted());
    expect(hands.filter(({ length }) => length < 2 || length > Number(most))).toEqual([]);
    expect(hands.flat().length - size).toBeLessThan(2);
  }
});

test('a deal into teams puts the strongest with the weakest', () => {
  const [hand] = dealTeams(['2', '4', '1', '3'], seededDice('teams'), Number);
  expect(hand).toEqual(['4', '3', '1', '2']);
});
