import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { games } from '@tabletop-tanks/shared/games';
import { History } from '../src/data/session/history';
import { prizesOf } from '../src/features/battle/awards';
import { commentOn, missOf } from '../src/features/battle/commentary';
import { remarksOn } from '../src/features/battle/commentary/remarks';
import { remarkInWords } from '../src/features/battle/commentary/wording';
import { holdersOf, namesAt } from '../src/features/battle/shown-match';
import { kindOfDrive } from '../src/games/common/story';
import { story as pencilBattle } from '../src/games/pencil-battle/story';
import { story as tableTank } from '../src/games/table-tank/story';
import { nameOf } from '../src/games/tank-wars/describe';
import { story as tankWars } from '../src/games/tank-wars/story';
import { setLanguage } from '../src/text/translate';

const NAMES = ['Ada', 'Ben'];
const SEATS = NAMES.map((name) => ({ kind: 'human', name }));
const plain = (text) => text.replace(/[\u2068\u2069]/g, '');

async function speak(language) {
  const folders = [
    'text',
    'features/battle/commentary/text',
    ...Object.keys(games).map((game) => `games/${game}/text`),
  ];
  const texts = await Promise.all(folders.map((folder) => import(`../src/${folder}/${language}`)));
  setLanguage(language, Object.fromEntries(folders.map((folder, index) => [folder, texts[index]])));
}
afterEach(() => setLanguage('en', {}));

// A game whose events are its deeds, and whose state is each seat's count of tanks.
const toyStory = { deeds: (events) => events, tanksLeft: ({ tanks }) => tanks, awards: [] };
const ada = (id, rest) => ({ seat: 0, id, name: `A${id}`, ...rest });
const ben = (id, rest) => ({ seat: 1, id: 10 + id, name: `B${id}`, ...rest });
const kill = (by, target) => ({ kind: 'kill', by, target });
const miss = (by) => ({ kind: 'miss', by });

function toySteps(moves, tanks = [9, 9]) {
  let after = { tanks };
  return moves.map((move, index) => {
    const [events, before] = [[move].flat(), after];
    const lost = events.map(({ kind, by, target }) => ({ kill: target, drowning: by })[kind]?.seat);
    after = { tanks: before.tanks.map((count, seat) => count - lost.filter((each) => each === seat).length) };
    return { entry: { seq: index + 1, events }, before, after };
  });
}
const twistsIn = (moves) =>
  remarksOn(toyStory, toySteps(moves)).map(({ headline }) => headline.twists[0]?.kind ?? '');
const linesOf = (moves, tanks) =>
  remarksOn(toyStory, toySteps(moves, tanks)).map((remark) => remarkInWords(remark, NAMES));

test.each([
  ['first blood only once', [kill(ada(1), ben(1)), kill(ben(2), ada(2))], ['first-blood', '']],
  [
    'revenge on the tank that did it, which starts no feud',
    [kill(ada(1), ben(1)), kill(ben(2), ada(1)), kill(ada(2), ben(2))],
    ['first-blood', 'revenge', ''],
  ],
  ['an underdog', [kill(ada(1, { worth: 12 }), ben(1, { worth: 30 }))], ['underdog']],
  ['no underdog in the bigger tank', [kill(ada(1, { worth: 30 }), ben(1, { worth: 12 }))], ['first-blood']],
  ['a double kill', [[kill(ada(1), ben(1)), kill(ada(1), ben(2))]], ['double-kill']],
  ['no double kill in two tanks at once', [[kill(ada(1), ben(1)), kill(ben(2), ada(2))]], ['first-blood']],
  ['an own goal, even beside a kill', [[kill(ada(1), ben(1)), kill(ada(1), ada(2))]], ['own-goal']],
  [
    'a comeback on drawing level, and a third kill with no reply',
    [kill(ada(1), ben(1)), kill(ada(1), ben(2)), ...[2, 3, 4].map((id) => kill(ben(3), ada(id)))],
    ['first-blood', '', '', 'comeback', 'rampage'],
  ],
  [
    'a third miss by one player, until they hit',
    [miss(ada(1)), miss(ben(1)), miss(ada(2)), miss(ada(1)), { kind: 'wound', by: ada(1) }, miss(ada(1))],
    ['', '', '', 'cold-streak', '', ''],
  ],
])('commentary notices %s', (_, moves, twists) => {
  expect(twistsIn(moves)).toEqual(twists);
});

test('it calls people and tanks by name, and says who is down to one tank or out', () => {
  expect(linesOf([kill(ada(1), ben(1)), { kind: 'drowning', by: ben(2) }], [3, 2])).toEqual([
    'And there’s first blood! Ada’s A1 took out Ben’s B1! Ben’s last tank stands alone.',
    'Splash! Ben drove into the lake. Ben is out.',
  ]);
});

test('it says whom a shot missed, and where a tank drove to', () => {
  const moves = [
    { ...miss(ada(1)), target: ben(1) },
    { kind: 'drive', by: ben(1), place: 'e7' },
  ];
  expect(linesOf(moves)).toEqual([
    expect.stringMatching(/Ada’s A1 .* Ben’s B1/),
    expect.stringMatching(/^Ben’s B1 .* e7\.$/),
  ]);
});

test('a drive is an advance if it ends nearer to an enemy', () => {
  const [from, ...rest] = [0, 4, -4, 9, -20].map((x) => ({ x, y: 0 }));
  expect(rest.slice(0, 2).map((to) => kindOfDrive(from, to, rest.slice(2)))).toEqual(['advance', 'retreat']);
});

test('the same deed is never put the same way twice running', () => {
  const lines = linesOf(Array(7).fill({ kind: 'drive', by: ada(1) }));
  expect(lines.filter((line, index) => line === lines[index - 1])).toEqual([]);
});

test('common awards go to whoever did the deed', () => {
  const steps = toySteps([[kill(ada(1), ben(1)), kill(ada(1), ben(2))], kill(ben(3), ada(1))]);
  const prizes = prizesOf({ apply: (state) => state }, toyStory, steps, holdersOf({ seats: SEATS }));
  expect(
    prizes.map(({ award, holders, amount }) => plain(`${holders[0].name} ${award.describe(amount)}`)),
  ).toEqual(['Ada got 2 tanks with one shot.', 'Ben settled a score.', 'Ada drew first blood.']);
});

function shownMatch(game, story, chooser = () => 'person') {
  const module = games[game];
  const options = unwrap(configureGame(module.rules, {}, 2));
  const { first, entries } = playMatch(module, { options, seats: ['easy', 'easy'], seed: 'commentary' });
  const history = new History(module.rules);
  history.add(
    entries.map((entry, index) => ({ ...entry, seq: index + 1, by: chooser(entry.seat, index + 1) })),
    first,
  );
  return { view: { module, story }, timeline: { history }, seats: SEATS, options };
}

describe.each([
  ['pencil-battle', pencilBattle],
  ['tank-wars', tankWars],
  ['table-tank', tableTank],
])('in %s', (game, story) => {
  const shown = shownMatch(game, story);
  const steps = shown.timeline.history.steps.value;

  test.each(['en', 'es', 'zh'])(
    'every kill and shot has a comment in %s, with a name and no measures',
    async (language) => {
      if (language !== 'en') await speak(language);
      const fights = steps.filter(({ entry, before }) =>
        entry.events.some((event) => story.isKill(event) || story.trail(event, before)?.kind === 'shot'),
      );
      expect(fights.length).toBeGreaterThan(2);
      for (const step of fights) {
        expect(commentOn(shown, step)).toMatch(/Ada|Ben|neutral|中立/);
        expect(commentOn(shown, step)).not.toMatch(/\d mm|\dD6|[{}]|undefined/);
      }
    },
  );

  test('a remark does not change as the match goes on', () => {
    const half = steps.slice(0, steps.length / 2);
    expect(remarksOn(story, half)).toEqual(remarksOn(story, steps).slice(0, half.length));
  });

  test('each kill that it speaks of costs its victim one tank', () => {
    remarksOn(story, steps).forEach((remark, index) => {
      const victims = (remark?.deeds ?? []).map(
        ({ kind, by, target }) => ({ kill: target, ambush: target, drowning: by })[kind]?.seat,
      );
      const { before, after } = steps[index];
      const left = story
        .tanksLeft(before)
        .map((count, seat) => count - victims.filter((each) => each === seat).length);
      if (remark) expect(story.tanksLeft(after)).toEqual(left);
    });
  });
});

test('a pencil shot that comes near nothing is a miss, in the comment and in the facts', () => {
  const shown = shownMatch('pencil-battle', pencilBattle);
  const wide = shown.timeline.history.steps.value.filter(
    ({ entry: { events } }) => events[0].action === 'shoot' && !events.some(({ type }) => type === 'judged'),
  );
  expect(wide.length).toBeGreaterThan(0);
  for (const step of wide)
    expect([commentOn(shown, step), missOf(shown, step)]).toEqual([expect.stringMatching(/miss/), 'A miss.']);
});

test('a bot that stands in has one name for its moves and its awards, and the person keeps theirs', () => {
  const shown = shownMatch('table-tank', tableTank, (seat, seq) =>
    seat === 0 && seq > 4 && seq <= 8 ? 'bot' : 'person',
  );
  const moves = shown.timeline.history.steps.value.slice(0, 12).filter(({ entry }) => entry.seat === 0);
  const { all, indexOf } = holdersOf(shown);
  const expected = ['Ada', 'Ada', 'Bot for Ada', 'Bot for Ada', 'Ada', 'Ada'];
  expect(moves.map(({ entry }) => plain(namesAt(shown, entry.seq)[0]))).toEqual(expected);
  expect(moves.map(({ entry }) => plain(all[indexOf(0, entry.seq)].name))).toEqual(expected);
});

test.each([
  ['en', ['Corsair 1', 'Corsair 3', 'Corsair 2', 'Biscuit', 'Medium', 'constructor', '\u2068דב\u2069']],
  ['es', ['Corsario 1', 'Corsario 3', 'Corsair 2', 'Biscuit', 'Medio', 'constructor', '\u2068דב\u2069']],
])(
  'in %s a tank goes by its design’s name, with a number only to tell two apart',
  async (language, names) => {
    if (language !== 'en') await speak(language);
    const tanks = ['Corsair', 'Corsair', 'Corsair 2', 'Biscuit', 'Tank', 'constructor', 'דב'].map((name) => ({
      design: { name, class: 'medium' },
    }));
    expect(tanks.map((_, tank) => nameOf({ tanks }, tank))).toEqual(names);
  },
);
