import { RecordBuilder } from '@tabletop-tanks/shared/club/ratings';
import { pick, seededDice } from '@tabletop-tanks/shared/engine/dice';
import { range } from 'es-toolkit';

/** Each seat is `[player, result, side?]`. */
function add(builder, ...seats) {
  builder.add({
    game: 'table-tank',
    isRated: true,
    finishedAt: 0,
    seats: seats.map(([player, result, side], seat) => ({ player, result, side: side ?? seat })),
  });
}

function ratingsIn(builder) {
  const ratings = builder.summary().games[0]?.ratings ?? [];
  return (id) => ratings.find(({ player }) => player === id)?.rating ?? 1500;
}

test('losing never raises a rating and winning never lowers one, at any table', () => {
  const [builder, dice] = [new RecordBuilder(), seededDice('ratings')];
  for (let count = 0; count < 40; count++)
    add(builder, [`p${dice.roll(2)}`, 'won'], [`p${2 + dice.roll(4)}`, 'lost']);
  for (let count = 0; count < 300; count++) {
    const sides = pick(
      [
        [0, 1],
        [0, 1, 2],
        [0, 1, 2, 3],
        [0, 1, 0, 1],
      ],
      dice,
    );
    const [first, winner] = [dice.roll(6), pick(sides, dice)];
    const seats = sides.map((side, seat) => [
      `p${1 + ((first + seat) % 6)}`,
      side === winner ? 'won' : 'lost',
      side,
    ]);
    const before = ratingsIn(builder);
    add(builder, ...seats);
    const after = ratingsIn(builder);
    const gainOf = ([player, result]) => (after(player) - before(player)) * (result === 'won' ? 1 : -1);
    expect(seats.filter((seat) => gainOf(seat) < 0)).toEqual([]);
  }
});

test('a newcomer who loses beside a far stronger loser goes down', () => {
  const builder = new RecordBuilder();
  for (const number of range(60)) add(builder, ['strong', 'won'], [`other${number}`, 'lost']);
  for (const number of range(60)) add(builder, ['best', 'won'], [`another${number}`, 'lost']);
  add(builder, ['best', 'won'], ['strong', 'lost'], ['new', 'lost']);
  expect(ratingsIn(builder)('new')).toBeLessThan(1500);
});

test('a rating still moves after a thousand matches', () => {
  const builder = new RecordBuilder();
  for (const number of range(1000))
    add(builder, ['ada', number % 2 ? 'won' : 'lost'], ['ben', number % 2 ? 'lost' : 'won']);
  const before = ratingsIn(builder)('ada');
  add(builder, ['ada', 'won'], ['ben', 'lost']);
  expect(ratingsIn(builder)('ada') - before).toBeGreaterThanOrEqual(8);
});

test('a stand-in’s win moves only the loser', () => {
  const builder = new RecordBuilder();
  const seats = [
    { player: 'ada', side: 0, result: 'won', isStandIn: true },
    { player: 'ben', side: 1, result: 'lost' },
  ];
  builder.add({ game: 'table-tank', isRated: true, finishedAt: 0, seats });
  const { games, headToHead } = builder.summary();
  expect(games[0].ratings).toMatchObject([{ player: 'ben', lost: 1 }]);
  expect(headToHead).toEqual({ ben: { ada: { won: 0, drawn: 0, lost: 1 } } });
});
