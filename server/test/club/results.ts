import { verifyReplay } from '@tabletop-tanks/shared/analysis/verify';
import { pick, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { games as modules } from '@tabletop-tanks/shared/games';
import { csvParse } from 'd3-dsv';
import { countBy } from 'es-toolkit';
import { Club, NAMES } from '../support/club';
import { Device, matchBetween } from '../support/device';
import { until } from '../support/wait';

const score = (won, lost, drawn = 0) => ({ won, lost, drawn });
const NOTHING = score(0, 0);

async function csvOf(club, path) {
  const { text } = await club.owner.request('GET', club.path(path));
  return csvParse(text.replace(/^\uFEFF/, ''));
}

/** A member's score in each place that shows one. */
async function scoresOf(club, member) {
  const { games } = await club.get('/record');
  const { won = 0, lost = 0, drawn = 0 } = games[0]?.ratings.find(({ player }) => player === member.id) ?? {};
  const { label } = (await club.get()).members.find(({ id }) => id === member.id);
  const row = (await csvOf(club, '/ratings.csv')).find(({ name }) => name === (label ?? member.name));
  const inbox = await member.get('/me/matches?limit=100');
  const { won: wins = 0, lost: losses = 0, drawn: draws = 0 } = countBy(inbox, ({ result }) => result);
  return {
    ratings: score(won, lost, drawn),
    csv: row ? score(Number(row.won), Number(row.lost), Number(row.drawn)) : NOTHING,
    profile: (await member.get('/me/profile')).games[0]?.score ?? NOTHING,
    inbox: score(wins, losses, draws),
  };
}

const everywhere = (same) => ({ ratings: same, csv: same, profile: same, inbox: same });

async function merge(device, into) {
  const { code } = await into.call('POST', '/me/pairings');
  device.id = (await device.call('POST', '/pairings', { code })).id;
}

export function testResults(getServer) {
  const clubOf = (size) => Club.of(getServer(), ...NAMES.slice(0, size));

  test.each([
    ['lets a bot play a move', 'easy'],
    ['leaves the seat', 'human'],
  ])('whoever %s gets the loss, and the winner the win', async (_, kind) => {
    const club = await clubOf(3);
    const [ada, ben, cy] = club.members;
    const { code, guests } = await club.table([ada, ben], { options: { first: 0 } });
    guests[0].send('setSeat', { seat: 0, kind });
    await until(() => (kind === 'human' ? guests[0].seats.length === 0 : guests[0].seq > 0));
    (kind === 'human' ? await cy.sit(code) : guests[0]).send('resign', { seat: 0 });
    await club.counted(code);
    expect(await scoresOf(club, ada)).toEqual(everywhere(score(0, 1)));
    expect(await scoresOf(club, ben)).toEqual(everywhere(score(1, 0)));
  });

  test('a stand-in’s win earns its person nothing', async () => {
    const club = await clubOf(2);
    const { code, guests } = await club.table(club.members, { options: { first: 0 } });
    guests[0].send('setSeat', { seat: 0, kind: 'easy' });
    await until(() => guests[0].seq > 0);
    guests[1].send('resign', { seat: 1 });
    const { seats } = await club.counted(code);
    expect(await scoresOf(club, club.owner)).toEqual(everywhere(NOTHING));
    expect(seats).toMatchObject([{ isStandIn: true }, { isStandIn: false }]);
    expect(guests[0].roomState.seats).toMatchObject([{ uncounted: true }, { uncounted: false }]);
  });

  test('whoever abandons a table on their move loses it', async () => {
    const club = await clubOf(2);
    const { code, guests } = await club.table(club.members, { options: { first: 0 } });
    for (const guest of guests) guest.drop();
    await until(async () => {
      await getServer().sql(`UPDATE matches SET used_at = used_at - 700000000 WHERE code = '${code}'`);
      return (await club.get()).matches.length === 0;
    });
    expect(await scoresOf(club, club.owner)).toMatchObject({ ratings: score(0, 1), profile: score(0, 1) });
  });

  test('in an event nobody hands their seat to a bot, and withdrawing from a match loses it', async () => {
    const club = await clubOf(3);
    const [, ben, cy] = club.members;
    const id = await club.start('knockout');
    const [{ code }] = (await club.event(id)).matches;
    const guests = await club.attend(code);
    expect((await guests[0].refused('setSeat', { seat: 0, kind: 'hard' })).code).toBe('no-stand-in');
    await club.act(id, { type: 'withdraw', player: ben.id }, ben);
    expect(await until(() => guests[1].outcome)).toMatchObject({ winner: 1 });
    expect(guests[1].roomState).toMatchObject({
      ruling: 'withdrawn',
      seats: [{ ruled: 'lost' }, { ruled: 'won' }],
    });
    expect(await scoresOf(club, ben)).toEqual(everywhere(score(0, 1)));
    expect(await scoresOf(club, cy)).toEqual(everywhere(score(1, 0)));
  });

  test('a walkover ends a match that nobody has open, and the match shows each later ruling', async () => {
    const club = await clubOf(3);
    const [, ben] = club.members;
    const id = await club.start('knockout');
    const [{ code }] = (await club.event(id)).matches;
    for (const guest of await club.attend(code)) guest.drop();
    await club.act(id, { type: 'rule', pairing: 1, verdict: 0 });
    const inInbox = async () => (await ben.get('/me/matches')).find((match) => match.code === code);
    await until(async () => (await inInbox()).standing === 'finished');
    expect(await inInbox()).toMatchObject({ result: 'won', outcome: { winner: 0 } });
    const replay = await ben.get(`/matches/${code}/replay`);
    expect(verifyReplay(modules['table-tank'].rules, replay).value.code).toBe('verified');
    const guest = await ben.join(code);
    const shown = () => [guest.roomState.ruling, ...guest.roomState.seats.map(({ ruled }) => ruled)];
    expect(shown()).toEqual(['walkover', 'won', 'lost']);
    await club.act(id, { type: 'rule', pairing: 1, verdict: 1 });
    await until(() => shown()[1] === 'lost');
    expect(shown()).toEqual(['corrected', 'lost', 'won']);
    await club.act(id, { type: 'replay', pairing: 1 });
    await until(() => shown()[1] === 'void');
  });

  test('a ruling replaces its match everywhere, and a replay strikes it out', async () => {
    const club = await clubOf(3);
    const [ada, ben] = club.members;
    const id = await club.start('knockout');
    await club.playOut(id);
    await club.act(id, { type: 'rule', pairing: 2, verdict: 1 });
    expect(await scoresOf(club, ada)).toEqual(everywhere(score(0, 1)));
    expect((await club.get('/record')).headToHead[ben.id][ada.id]).toEqual(score(1, 0));
    expect((await ada.get('/me/profile')).friends).toMatchObject([{ id: ben.id, score: score(0, 1) }]);
    expect(await club.get('/events')).toMatchObject([{ champion: ben.id }]);
    await club.act(id, { type: 'rule', pairing: 2, verdict: 0 });
    expect(await scoresOf(club, ada)).toEqual(everywhere(score(1, 0)));
    await club.act(id, { type: 'replay', pairing: 1 });
    for (const member of club.members) expect(await scoresOf(club, member)).toEqual(everywhere(NOTHING));
  });

  test('two who both lose at a table of three have not met', async () => {
    const club = await clubOf(3);
    const { guests } = await matchBetween(club.members);
    for (const seat of [1, 2]) guests[seat].send('resign', { seat });
    await until(() => guests[0].outcome);
    const { friends } = await club.members[1].get('/me/profile');
    expect(Object.fromEntries(friends.map((friend) => [friend.name, friend.score]))).toEqual({
      Ada: score(0, 1),
      Cy: NOTHING,
    });
  });

  test('a player who merges with their beaten self keeps their place in the final', async () => {
    const club = await clubOf(4);
    const [ada, ben, , di] = club.members;
    const id = await club.start('knockout');
    const [first, second] = (await club.event(id)).matches;
    await club.decide(first.code, di);
    await club.decide(second.code, ben);
    await merge(ada, di);
    await club.call('PATCH', '', { name: 'Merged' });
    expect(await club.event(id)).toMatchObject({ phase: 'playing', notes: [] });
    expect(await scoresOf(club, di)).toEqual(everywhere(NOTHING));
    expect((await club.playOut(id)).champion).toBe(di.id);
  });

  test.each(['first', 'second'])(
    'every record agrees after the %s seeded evening of rulings and a merge',
    async (seed) => {
      const [club, dice] = [await clubOf(4), seededDice(seed)];
      const id = await club.start('league', { bestOf: seed === 'first' ? 1 : 3 });
      for (let step = 0; step < 14; step++) {
        const [match] = (await club.get()).matches;
        const pairing = dice.roll(6) - 1;
        if (step === 10) {
          await merge(club.members.pop(), club.members[1]);
          await club.call('PATCH', '', { name: 'Merged' });
        } else if (match && dice.roll(3) > 1) {
          const winner = pick(match.players, dice);
          await club.decide(match.code, { id: winner });
        } else if (dice.roll(4) === 1) await club.act(id, { type: 'replay', pairing });
        else await club.act(id, { type: 'rule', pairing, verdict: pick([0, 1, 'draw'], dice) });
      }
      const results = await club.get('/results?limit=100');
      expect(results.some(({ isRuled }) => isRuled)).toBe(true);
      for (const member of club.members) {
        const seats = results.flatMap((match) => (match.isRated ? match.seats : []));
        const own = countBy(
          seats.filter(({ player }) => player === member.id),
          ({ result }) => result,
        );
        expect(await scoresOf(club, member)).toEqual(everywhere({ ...NOTHING, ...own }));
      }
    },
  );

  test('friends of one name are told apart as in their club', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Cleo', 'Cleo');
    const [ada, first, second] = club.members;
    const labels = async () => (await ada.get('/me/profile')).friends.map(({ id, label }) => [id, label]);
    await club.beat(ada, second);
    expect(await labels()).toEqual([[second.id, 'Cleo']]);
    await club.beat(ada, first);
    expect(Object.fromEntries(await labels())).toEqual({ [first.id]: 'Cleo', [second.id]: 'Cleo 2' });
  });

  test('a label stays with its person, whoever leaves, comes back, is renamed or is deleted', async () => {
    const club = await Club.of(getServer(), 'Ada', 'Cleo', 'Cleo');
    const [ada, first, second] = club.members;
    const { code } = await club.beat(second, first);
    expect((await ada.get(`/matches/${code}`)).seats).toMatchObject([{ name: 'Cleo 2' }, { name: 'Cleo' }]);
    const id = await club.start('league');
    const inCsv = async () => (await csvOf(club, '/ratings.csv')).map(({ name }) => name);
    expect(await inCsv()).toEqual(['Cleo 2', 'Cleo']);
    await club.call('DELETE', `/members/${first.id}`, undefined, first);
    expect(await inCsv()).toEqual(['Cleo 2']);
    expect((await csvOf(club, `/events/${id}/standings.csv`)).map(({ name }) => name).sort()).toEqual([
      'Ada',
      'Cleo',
      'Cleo 2',
    ]);
    expect((await club.get()).matches[0].seats.map(({ name }) => name).sort()).toEqual(['Ada', 'Cleo 2']);
    await club.call('POST', '/members', undefined, first);
    await ada.call('PATCH', '/me', { name: 'Cleo' });
    const labels = async () => (await club.get()).members.map(({ label }) => label);
    expect(await labels()).toEqual(['Cleo 3', 'Cleo 2', 'Cleo']);
    await club.call('POST', '/members', undefined, await Device.ofNewPlayer(getServer(), 'Cleo'));
    await first.call('DELETE', '/me');
    expect(await labels()).toEqual(['Cleo 3', 'Cleo 2', 'Cleo 4']);
    expect(await inCsv()).toEqual(['Cleo 2']);
  });
}
