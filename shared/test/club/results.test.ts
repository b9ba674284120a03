import { changedRulings } from '@tabletop-tanks/shared/club/event/counting';
import { FORMATS } from '@tabletop-tanks/shared/club/event/event';
import { liveLeg } from '@tabletop-tanks/shared/club/event/pairing';
import { isOver } from '@tabletop-tanks/shared/club/event/standings';
import { legEndingOf, withLegEnded, withOnlyMembers } from '@tabletop-tanks/shared/club/event/updates';
import { withLabels } from '@tabletop-tanks/shared/club/labels';
import { BEST_OF } from '@tabletop-tanks/shared/club/requests';
import { pick, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { countMatch } from '@tabletop-tanks/shared/match/effects/results';
import { range, sumBy } from 'es-toolkit';
import { Evening, playerAt } from './support/evening';

const withdraw = (seed) => ({ type: 'withdraw', player: playerAt(seed) });
const tableOf = ({ view }) => view.standings.map(({ rank, entrant }) => [rank, entrant]);
const indexOf = ({ event }, one, other) =>
  event.pairings.findIndex(({ sides }) => sides.includes(one) && sides.includes(other));

function ruleFor(evening, winner, loser) {
  const pairing = indexOf(evening, winner, loser);
  evening.act({ type: 'rule', pairing, verdict: evening.event.pairings[pairing].sides.indexOf(winner) });
}

/** `winners` is by the two entrants, the lower first. */
function playLeague(evening, winners) {
  while (evening.live.length > 0) evening.finish(winners[evening.live[0].sides.toSorted().join()]);
}

function merge(evening, from, into) {
  const entrants = evening.event.entrants.map((entrant) =>
    entrant.player === from ? { ...entrant, player: into } : entrant,
  );
  evening.become(withOnlyMembers({ ...evening.event, entrants }, () => true, 0));
}

describe('a league’s table', () => {
  test('breaks no tie by a match that was corrected', () => {
    const evening = new Evening('league', 3);
    playLeague(evening, { '0,1': 1, '1,2': 1, '0,2': 2 });
    ruleFor(evening, 0, 1);
    expect(evening.view.standings.map(({ points, legsAhead }) => [points, legsAhead])).toEqual(
      range(3).map(() => [2, 0]),
    );
    expect(evening.view.champion).toBe(playerAt(0));
  });

  test('counts a walkover as a full win', () => {
    const evening = new Evening('league', 3, { bestOf: 3 });
    ruleFor(evening, 0, 1);
    playLeague(evening, { '1,2': 1, '0,2': 2 });
    expect(evening.view.pairings[indexOf(evening, 0, 1)].score.toSorted()).toEqual([0, 2]);
    expect(evening.view.champion).toBe(playerAt(0));
  });

  test('shares ranks while it is open, and gives the champion the first alone', () => {
    const evening = new Evening('league', 3);
    expect(tableOf(evening).map(([rank]) => rank)).toEqual([1, 1, 1]);
    playLeague(evening, { '0,1': 0, '1,2': 1, '0,2': 2 });
    expect(tableOf(evening)).toEqual(range(3).map((seed) => [seed + 1, seed]));
  });

  test.each(range(3))('has no champion when entrant %i withdraws and the other two never come', (seed) => {
    const evening = new Evening('league', 3);
    evening.act(withdraw(seed));
    evening.hear(evening.live[0], { kind: 'deserted', by: [0, 1] });
    expect(evening.view).toMatchObject({ phase: 'finished', champion: null, winner: null });
    expect(evening.view.standings.map(({ points }) => points)).toEqual([0, 0, 0]);
  });

  test('has no champion when it is ended with nothing played', () => {
    const evening = new Evening('league', 3);
    evening.act(withdraw(0));
    evening.act({ type: 'end' });
    expect(evening.view.champion).toBeNull();
  });

  test('keeps a match that was under way as lost, though its player withdraws and comes back', () => {
    const evening = new Evening('league', 4);
    evening.started.add(liveLeg(evening.event.pairings[indexOf(evening, 0, 3)]).code);
    evening.act(withdraw(3));
    evening.act({ type: 'enter', player: playerAt(3) });
    expect(evening.view.standings.find(({ entrant }) => entrant === 3)).toMatchObject({ won: 0, lost: 1 });
  });
});

test.each([
  [0, 3],
  [3, 0],
])('a knockout keeps the place %i in the final when its player merges with the beaten %i', (live, beaten) => {
  const evening = new Evening('knockout', 4);
  evening.finish(live);
  evening.finish(1);
  merge(evening, playerAt(beaten), playerAt(live));
  expect([evening.view.notes, evening.live.map(({ sides }) => sides)]).toEqual([[], [[live, 1]]]);
  evening.act(withdraw(live));
  expect(evening.view.champion).toBe(playerAt(1));
});

/** An event beside the results that its club keeps, changed only as the server changes them. */
class RecordedEvening {
  results = new Map();
  seen = new Set();

  constructor(format, dice) {
    this.dice = dice;
    this.evening = new Evening(format, 2 + dice.roll(5), { bestOf: pick(BEST_OF, dice) });
  }

  factsOf(event, code, resultOf, handover) {
    const { sides, legs } = event.pairings.find((pairing) => pairing.legs.some((leg) => leg.code === code));
    const seats = legs.findIndex((leg) => leg.code === code) % 2 === 0 ? sides : sides.toReversed();
    const participants = seats.map((entrant, seat) => ({
      ...event.entrants[entrant],
      seat,
      side: seat,
      result: resultOf(seat),
      handover: seat === 0 ? handover : undefined,
    }));
    return { participants, hasRatedTerms: true, ruling: null };
  }

  /** `news` is what a match itself tells, and `change` anything else. */
  apply({ news, change = () => undefined }) {
    const { evening } = this;
    const heard = news ? withLegEnded(evening.event, news.code, news, 0) : evening.event;
    evening.become(heard);
    change();
    for (const { code, ruling, isForfeit } of changedRulings(heard, evening.event)) {
      this.seen.add(isForfeit ? 'forfeit' : ruling === 'void' ? 'void' : 'ruled');
      expect(this.results.has(code)).toBe(!isForfeit);
      const facts = this.results.get(code) ?? this.factsOf(evening.event, code, () => null);
      this.results.set(code, { ...facts, ruling });
    }
  }

  play(code) {
    const { dice, evening } = this;
    const winner = pick([0, 0, 1, 1, null], dice);
    const resultOf = (seat) => (winner === null ? 'drawn' : winner === seat ? 'won' : 'lost');
    const facts = this.factsOf(evening.event, code, resultOf, dice.roll(5) === 1 ? 'forced' : undefined);
    const news = legEndingOf(countMatch(facts));
    if (news.kind === 'lost') this.seen.add('stand-in');
    else this.results.set(code, facts);
    this.apply({ news: { ...news, code } });
  }

  step(mayUpset) {
    const { dice, evening } = this;
    const { entrants, pairings } = evening.event;
    const code = evening.live.length > 0 && liveLeg(pick(evening.live, dice)).code;
    if (code && dice.roll(2) === 1) evening.started.add(code);
    if (code && (!mayUpset || dice.roll(3) > 1)) return this.play(code);
    const [player, other] = [0, 1].map(() => pick(entrants, dice).player ?? 'nobody');
    const pairing = dice.roll(pairings.length) - 1;
    const actions = [
      { type: 'rule', pairing, verdict: pick([0, 1, 'draw'], dice) },
      { type: 'rule', pairing, verdict: pick([0, 1], dice) },
      { type: 'replay', pairing },
      { type: pick(['withdraw', 'enter'], dice), player },
    ];
    const kind = dice.roll(6);
    if (kind === 1 && code)
      this.apply({ news: { code, kind: 'deserted', by: pick([[0], [1], [0, 1]], dice) } });
    else if (kind === 2 && !isOver(evening.event))
      this.apply({ change: () => merge(evening, player, other) });
    else this.apply({ change: () => evening.attempt(pick(actions, dice)) });
  }

  /** By side, the matches of a pairing that the results have as won. */
  winsIn({ legs }) {
    const winners = legs.flatMap(({ code, verdict }, leg) => {
      const seat = verdict === null ? -1 : countMatch(this.results.get(code)).seats.findIndex(isWon);
      return seat < 0 ? [] : (seat + leg) % 2;
    });
    return [0, 1].map((side) => winners.filter((winner) => winner === side).length);
  }

  check() {
    const { view } = this.evening;
    const full = Math.ceil(view.bestOf / 2);
    for (const pairing of view.pairings) {
      const { decision, score, legs } = pairing;
      const { verdict, reason = 'played' } = decision ?? {};
      const ruledScore = (wins) => [0, 1].map((side) => (side === verdict ? wins : 0));
      if (['played', 'seed'].includes(reason)) expect(this.winsIn(pairing)).toEqual(score);
      else if (reason !== 'bye') expect(score).toEqual(ruledScore(full));
      if (['walkover', 'corrected'].includes(reason))
        expect(this.winsIn(pairing)).toEqual(ruledScore(Math.min(full, legs.length)));
    }
    const codes = view.matches.map(({ code }) => code);
    const struckOut = [...this.results].filter(([code]) => !codes.includes(code));
    expect(struckOut.filter(([, facts]) => countMatch(facts).players.some(({ result }) => result))).toEqual(
      [],
    );
    expect(sumBy(view.standings, ({ legsAhead }) => legsAhead)).toBe(0);
  }

  checkTitle() {
    const { winner, standings, entrants, pairings, format } = this.evening.view;
    if (winner === null) return this.seen.add('no champion');
    expect(standings.filter(({ rank }) => rank === 1).map(({ entrant }) => entrant)).toEqual([winner]);
    if (format === 'league')
      expect(standings[0].points).toBe(Math.max(...standings.map(({ points }) => points)));
    const hasCome = pairings.some(
      ({ sides, legs, decision }) =>
        sides.includes(winner) &&
        (legs.length > 0 ||
          (decision.reason !== 'withdrawn' && [sides.indexOf(winner), 'draw'].includes(decision.verdict))),
    );
    if (format !== 'knockout') expect(hasCome || !entrants[winner].hasWithdrawn).toBe(true);
  }
}

const isWon = ({ result }) => result === 'won';

test.each(FORMATS)(
  'a %s agrees with its matches’ results through corrections, walkovers, no-shows, merges and stand-ins',
  (format) => {
    const seen = new Set();
    for (const seed of range(40)) {
      const recorded = new RecordedEvening(format, seededDice(`${format} ${seed}`));
      for (let step = 0; step < 20 || !isOver(recorded.evening.event); step++) {
        recorded.step(step < 20);
        recorded.check();
      }
      recorded.checkTitle();
      for (const kind of recorded.seen) seen.add(kind);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['forfeit', 'ruled', 'stand-in', 'void']));
  },
);

describe('labels', () => {
  const labelsOf = (...people) =>
    withLabels(people.map(([name, label = null]) => ({ name, label }))).map(({ label }) => label);

  test('number names that look the same, and pass over one that is taken', () => {
    expect(labelsOf(['Cleo'], ['Cleo 2'], ['Cleo\u200B'], ['Ada'])).toEqual([
      'Cleo',
      'Cleo 2',
      'Cleo\u200B 3',
      'Ada',
    ]);
  });

  test('stay when the first of a name has gone, or an older member takes the name', () => {
    expect(labelsOf(['Cleo', 'Cleo 2'])).toEqual(['Cleo 2']);
    expect(labelsOf(['Cleo', 'Ada'], ['Cleo', 'Cleo'])).toEqual(['Cleo 2', 'Cleo']);
  });

  test('fit on a seat, without half a character', () => {
    const name = `x${'😀'.repeat(15)}x`;
    const [, label] = labelsOf([name], [name]);
    expect([label, labelsOf([name, label])]).toEqual([`x${'😀'.repeat(14)} 2`, [label]]);
  });
});
