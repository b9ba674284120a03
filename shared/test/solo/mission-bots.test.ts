import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { BOT_LEVELS } from '@tabletop-tanks/shared/engine/bot';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { botStylesOf, games, missionBotOf } from '@tabletop-tanks/shared/games';
import * as pencilBattle from '@tabletop-tanks/shared/games/pencil-battle/solo';
import * as tableTank from '@tabletop-tanks/shared/games/table-tank/solo';
import { tank } from '@tabletop-tanks/shared/games/tank-wars/armies';
import * as tankWars from '@tabletop-tanks/shared/games/tank-wars/solo';
import { distance } from '@tabletop-tanks/shared/geometry/point';
import { MissionAttempt, playMission } from '@tabletop-tanks/shared/solo/mission-attempt';
import { missionHint } from '@tabletop-tanks/shared/solo/mission-hint';
import { catalogue } from '@tabletop-tanks/shared/solo/phrases';
import { formatPhrase } from '@tabletop-tanks/shared/text/phrase';
import { meanBy, range } from 'es-toolkit';
import { IDLE } from './idle';

const RANGER = tank('Ranger', 'medium', [10, 12, 6, 2]);
const PLODDER = tank('Plodder', 'medium', [4, 5, 4, 2]);
const NO_OBSTACLES = { map: { obstacles: [] } };
const tableTanks = (...levels) => ({ handicaps: levels.map((level) => ({ level, revivals: 0 })) });

/**
 * In `between`, the player (piece 0) can attack either of two like enemies (1 and 2), and a courier (3) stands at one
 * of `ends`, beyond one of them. In `apart`, a single enemy is out of range.
 */
const FIELDS = {
  'pencil-battle': {
    ...pencilBattle,
    ends: [
      { x: 60, y: 108 },
      { x: 200, y: 108 },
    ],
    between: ({ x, y }) =>
      pencilBattle.sketch([
        [[130, 108]],
        [
          [105, 108],
          [155, 108],
        ],
        [[x, y]],
      ]),
    apart: pencilBattle.sketch([[[60, 108]], [[240, 108]]]),
  },
  'tank-wars': {
    ...tankWars,
    ends: [
      { x: 4, y: 18 },
      { x: 44, y: 18 },
    ],
    between: ({ x, y }) => ({
      ...tankWars.sketch(
        [
          [[RANGER, 24, 18, 90]],
          [
            [RANGER, 14, 18, 90],
            [RANGER, 34, 18, 90],
          ],
          [[PLODDER, x, y]],
        ],
        { ...NO_OBSTACLES, teams: [0, 1, 0] },
      ),
      round: 2,
    }),
    apart: tankWars.sketch([[[PLODDER, 14, 18]], [[RANGER, 40, 18]]], NO_OBSTACLES),
  },
  'table-tank': {
    ...tableTank,
    ends: [
      { x: 0, y: 2 },
      { x: 10, y: 2 },
    ],
    between: ({ x }) =>
      tableTank.sketch(
        `.........../.........../${x === 0 ? '4.2..1..3..' : '..2..1..3.4'}/.........../...........`,
        1,
        { teams: [0, 1, 1, 0], ...tableTanks(2, 1, 1, 1) },
      ),
    apart: tableTank.sketch(
      '............/............/...1.......2/............/............',
      2,
      tableTanks(1, 1),
    ),
  },
};

const attemptAt = (campaign, position, objective, turns = 10) =>
  new MissionAttempt(campaign, { position, objective, turns }, 'attempt');

describe.each(Object.entries(FIELDS))('%s', (game, { campaign, ends, between, apart }) => {
  const bot = missionBotOf(game);
  const hintAt = ({ state, goal }) => missionHint(bot, games[game].coach, state, goal);
  const say = (reason) => formatPhrase(reason, { ...games[game].catalogue, ...catalogue });
  /** The objectives that make the enemy on this side the one that matters, with the words that a hint has for it. */
  const objectivesOn = (side) => [
    [{ type: 'destroy', piece: 1 + side }, 'the ringed tank'],
    [{ type: 'hold', flag: { ...ends[side], y: ends[side].y - 1, radius: 0 } }, 'the enemy nearest the flag'],
    [{ type: 'escort', piece: 3, flag: { x: 5, y: 0, radius: 0 } }, 'the enemy nearest the courier'],
  ];

  describe.each(BOT_LEVELS)('%s', (level) => {
    test.each([0, 1])(
      'attacks the enemy on side %i if that is ringed, or nearest the flag or courier',
      (side) => {
        const targets = objectivesOn(side).map(([objective]) => {
          const { state, goal } = attemptAt(campaign, between(ends[side]), objective);
          const intent = bot.chooseIntent(state, goal, level, seededDice('bot'));
          return bot.effectOf(state, goal, intent)?.target;
        });
        expect(targets).toEqual([1 + side, 1 + side, 1 + side]);
      },
    );

    test('keeps further off if it only has to survive than if it must win soon', () => {
      const gapFor = (type) =>
        meanBy(range(6), (seed) => {
          const attempt = attemptAt(campaign, apart, { type }, 4);
          unwrap(
            attempt.play(bot.chooseIntent(attempt.state, attempt.goal, level, seededDice(String(seed)))),
          );
          return distance(...attempt.goal.pieces.map(({ at }) => at));
        });
      expect(gapFor('survive')).toBeGreaterThan(gapFor('destroy'));
    });
  });

  test('a hint names the enemy that the objective singles out', () => {
    for (const [objective, words] of objectivesOn(0))
      expect(say(hintAt(attemptAt(campaign, between(ends[0]), objective)).reason)).toContain(words);
  });

  test('a hint speaks of the turn limit only when that is near', () => {
    const reasonWith = (turns) => say(hintAt(attemptAt(campaign, apart, { type: 'destroy' }, turns)).reason);
    expect(reasonWith(4)).toBe('Close in: you have only 4 turns left to win.');
    expect(reasonWith(30)).not.toContain('turns');
  });

  test('every mission opens with a legal hint that has words', () => {
    for (const mission of campaign.missions()) {
      const attempt = new MissionAttempt(campaign, mission, 'attempt');
      const { intent, reason } = hintAt(attempt);
      expect([attempt.play(intent).ok, say(reason)]).toEqual([true, expect.stringMatching(/ .*\.$/)]);
    }
  });
});

describe('in Table Tank', () => {
  const { campaign, sketch } = tableTank;
  const hintAt = ({ state, goal }) =>
    missionHint(missionBotOf('table-tank'), games['table-tank'].coach, state, goal);

  test('a hint that claims to keep the enemy off the flag does, whatever the enemy rolls', () => {
    const position = sketch('......./......./1.....2/......./.......', 1, tableTanks(2, 1));
    const objective = { type: 'hold', flag: { x: 2, y: 2, radius: 0 } };
    for (const seed of range(12)) {
      const attempt = new MissionAttempt(
        campaign,
        { position, objective, turns: 1, others: ['headlong'] },
        String(seed),
      );
      const { intent, reason } = hintAt(attempt);
      playMission(attempt, botStylesOf('table-tank'), () => intent);
      expect([reason.code, attempt.verdict === 'flag-taken']).toEqual(['why-mission-block-flag', false]);
    }
  });

  test('a hint shoots the grey tank on the courier’s road, and not one beside it', () => {
    const map =
      '3......./......../...1..../......../.......2/npc d1 level 1 facing north/npc d5 level 1 facing south';
    const position = sketch(map, 1, { teams: [0, 1, 0], ...tableTanks(1, 1, 1) });
    const attempt = attemptAt(campaign, position, {
      type: 'escort',
      piece: 2,
      flag: { x: 7, y: 0, radius: 0 },
    });
    const { intent, reason } = hintAt(attempt);
    unwrap(attempt.play(intent));
    expect([reason.code, attempt.state.npcs.map(({ cell }) => cell)]).toEqual([
      'why-mission-clear-road',
      [{ x: 3, y: 4 }],
    ]);
  });

  test('the goal counts the current turn among those left', () => {
    const [mission] = campaign.missions();
    const attempt = new MissionAttempt(campaign, { ...mission, turns: 2 }, 'attempt');
    const seen = [];
    playMission(attempt, botStylesOf('table-tank'), (state) => {
      seen.push(attempt.goal.turnsLeft);
      return IDLE['table-tank'](state);
    });
    expect(seen).toEqual([2, 1]);
  });
});
