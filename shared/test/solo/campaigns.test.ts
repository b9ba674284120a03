import { readFileSync } from 'node:fs';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { botStylesOf, missionBotOf } from '@tabletop-tanks/shared/games';
import { campaign as pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/solo';
import { campaign as tableTank } from '@tabletop-tanks/shared/games/table-tank/solo';
import { designRefusals } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { campaign as tankWars } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { MissionAttempt, playMission } from '@tabletop-tanks/shared/solo/mission-attempt';
import { range } from 'es-toolkit';
import { IDLE } from './idle';

describe.each([pencilBattle, tankWars, tableTank].map((campaign) => [campaign.rules.id, campaign]))(
  '%s',
  (game, campaign) => {
    const missions = campaign.missions();
    const lines = JSON.parse(readFileSync(`shared/test/solo/lines/${game}.json`, 'utf8'));
    const play = (mission, seed, choose) => {
      const attempt = new MissionAttempt(campaign, mission, String(seed));
      playMission(attempt, botStylesOf(game), (state) => choose(state, attempt.goal));
      return attempt;
    };
    const winsOf = (level, mission, tries) =>
      range(tries).filter((seed) => {
        const dice = seededDice(`player ${seed}`);
        return play(mission, seed, (state, goal) => missionBotOf(game).chooseIntent(state, goal, level, dice))
          .stars;
      }).length;

    test('has eight missions, with every kind of objective, and a battlefield and a manner for each', () => {
      const distinct = (of) => new Set(missions.map((mission) => JSON.stringify(of(mission)))).size;
      expect(distinct(({ position }) => position.board ?? position.options.map)).toBe(8);
      expect(distinct(({ others }) => others[0])).toBe(8);
      expect(distinct(({ objective }) => objective.type)).toBe(4);
      for (const { position } of missions) {
        expect(campaign.rules.schemas.state.safeParse(position).error).toBeUndefined();
        expect(campaign.rules.toAct(position)).toEqual([0]);
      }
    });

    describe.each(missions.map((mission) => [mission.id, mission]))('%s', (id, mission) => {
      test('its stored line earns three stars against its own characters', () => {
        const { seed, intents } = lines.find((line) => line.id === id);
        const left = [...intents];
        const attempt = play(mission, seed, () => left.shift());
        expect([attempt.verdict, attempt.stars, left]).toEqual(['won', 3, []]);
      });

      test('doing nothing does not win it', () => {
        expect(range(3).map((seed) => play(mission, seed, IDLE[game]).stars)).toEqual([0, 0, 0]);
      });
    });

    test('easy usually wins the first', () => {
      expect(winsOf('easy', missions[0], 10)).toBeGreaterThan(5);
    });

    test('normal usually loses the last', () => {
      expect(winsOf('normal', missions.at(-1), 7)).toBeLessThan(3.5);
    });
  },
);

test('every tank in the Tank Wars campaign could be built in the garage', () => {
  const designs = tankWars.missions().flatMap(({ position }) => position.tanks.map(({ design }) => design));
  expect(designs.filter((design) => designRefusals(design).length > 0).map(({ name }) => name)).toEqual([]);
});

describe('a verdict', () => {
  const [, , hold, , escort] = tableTank.missions();
  const verdictOf = (mission, seed = '0') => {
    const attempt = new MissionAttempt(tableTank, mission, seed);
    playMission(attempt, botStylesOf('table-tank'), IDLE['table-tank']);
    return attempt;
  };

  test('running out of turns loses an escort and wins a hold, after exactly that many of the player’s', () => {
    for (const [mission, verdict] of [
      [escort, 'out-of-turns'],
      [hold, 'won'],
    ]) {
      const attempt = verdictOf({ ...mission, turns: 2 });
      expect([attempt.verdict, attempt.entries.filter(({ seat }) => seat === 0).length]).toEqual([
        verdict,
        2,
      ]);
      expect(attempt.play(IDLE['table-tank'](attempt.state)).error.code).toBe('match-over');
    }
  });

  test('each feat that is missed costs one star', () => {
    const starsWith = (...counts) =>
      verdictOf({ ...hold, turns: 2, feats: counts.map((count) => ({ measure: 'turns', count })) }).stars;
    expect([starsWith(2, 2), starsWith(1, 2), starsWith(1, 1)]).toEqual([3, 2, 1]);
  });

  test('an enemy on the flag loses a hold, and a courier on it wins an escort', () => {
    const onFlag = (mission, seat) => {
      const players = mission.position.players.with(seat, {
        ...mission.position.players[seat],
        cell: mission.objective.flag,
      });
      return new MissionAttempt(tableTank, { ...mission, position: { ...mission.position, players } }, '')
        .verdict;
    };
    expect([onFlag(hold, 0), onFlag(hold, 1), onFlag(escort, 0), onFlag(escort, 2)]).toEqual([
      'open',
      'flag-taken',
      'open',
      'won',
    ]);
  });

  test('a refused intent changes nothing, not even the dice to come', () => {
    const [clean, fumbled] = [
      new MissionAttempt(tableTank, hold, 's'),
      new MissionAttempt(tableTank, hold, 's'),
    ];
    expect(fumbled.play({ type: 'drive', route: [] }).ok).toBe(false);
    const intent = IDLE['table-tank'](hold.position);
    expect(unwrap(fumbled.play(intent))).toEqual(unwrap(clean.play(intent)));
  });
});
