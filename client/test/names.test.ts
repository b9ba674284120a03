import { thingName } from '../src/text/names';

test('a club event tells its bots of one level apart', async () => {
  globalThis.navigator ??= { languages: ['en'] };
  const { entrantName } = await import('../src/features/club/wording');
  const entrants = ['normal', null, 'easy', 'normal'].map((bot) => ({ bot, player: bot ? null : 'Ada' }));
  const props = { event: { entrants }, nameOf: (player) => player };
  expect(entrants.map((_, entrant) => entrantName(props, entrant))).toEqual([
    'Normal bot 1',
    'Ada',
    'Easy bot',
    'Normal bot 2',
  ]);
});

test.each(['', '  ', '\u200b'])('an army or a map called %j is listed as Untitled', (name) => {
  expect(thingName(name)).toBe('Untitled');
});
