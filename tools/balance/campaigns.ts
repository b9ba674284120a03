// Plays every mission with each bot in the player's seat:
// `npm run campaigns -- [GAME | MISSION]… [--tries N] [--seed TEXT] [--level LEVEL]… [--lines]`.
// With `--lines`, it stores the moves of a three-star win by the `hard` bot, for the tests to replay.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BOT_LEVELS, type BotLevel } from '@tabletop-tanks/shared/engine/bot';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { erase } from '@tabletop-tanks/shared/engine/game';
import { botStylesOf, missionBotOf } from '@tabletop-tanks/shared/games';
import { campaign as pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/solo';
import { campaign as tableTank } from '@tabletop-tanks/shared/games/table-tank/solo';
import { campaign as tankWars } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { MOST_STARS, type Campaign, type Mission } from '@tabletop-tanks/shared/solo/mission';
import { MissionAttempt, playMission } from '@tabletop-tanks/shared/solo/mission-attempt';
import { range } from 'es-toolkit';

const MOST_SEEDS = 300;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tries: { type: 'string', default: '100' },
    seed: { type: 'string', default: '' },
    level: { type: 'string', multiple: true },
    lines: { type: 'boolean' },
  },
});

interface Line {
  readonly seed: string;
  readonly intents: readonly unknown[];
}

function play(campaign: Campaign, mission: Mission, level: BotLevel, seed: string): Line & { stars: number } {
  const { id } = campaign.rules;
  const attempt = new MissionAttempt(campaign, mission, seed);
  const dice = seededDice(`player ${seed}`);
  const intents = playMission(attempt, botStylesOf(id), (state) =>
    missionBotOf(id).chooseIntent(state, attempt.goal, level, dice),
  );
  return { seed, intents, stars: attempt.stars };
}

function winningLine(campaign: Campaign, mission: Mission): Line {
  for (const seed of range(MOST_SEEDS).map(String)) {
    const { stars, ...line } = play(campaign, mission, 'hard', seed);
    if (stars === MOST_STARS) return line;
  }
  throw new Error(`hard earned no three stars in ${MOST_SEEDS} tries at ${mission.id}`);
}

function percentWon(campaign: Campaign, mission: Mission, level: BotLevel): number {
  const tries = range(Number(values.tries));
  const wins = tries.filter((number) => play(campaign, mission, level, `${values.seed}${number}`).stars > 0);
  return Math.round((100 * wins.length) / tries.length);
}

const isChosen = (name: string): boolean => positionals.length === 0 || positionals.includes(name);
const levels = BOT_LEVELS.filter((level) => values.level?.includes(level) ?? true);

for (const campaign of [erase(pencilBattle), erase(tankWars), erase(tableTank)]) {
  const { id } = campaign.rules;
  const missions = campaign.missions().filter((mission) => isChosen(id) || isChosen(mission.id));
  if (missions.length === 0) continue;
  if (values.lines) {
    const lines = campaign
      .missions()
      .map((mission) => JSON.stringify({ id: mission.id, ...winningLine(campaign, mission) }));
    writeFileSync(`shared/test/solo/lines/${id}.json`, `[\n${lines.join(',\n')}\n]\n`);
    continue;
  }
  console.log(`${id}: wins in 100, from ${values.tries} tries`);
  console.table(
    missions.map((mission) => ({
      mission: mission.id,
      ...Object.fromEntries(levels.map((level) => [level, percentWon(campaign, mission, level)])),
    })),
  );
}
