// Plays every mission with each bot in the player's seat: `npm run campaigns -- [GAME] [--tries N] [--lines]`.
// With `--lines`, it stores the moves of a three-star win by the `normal` bot, for the tests to replay.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BOT_LEVELS, type BotLevel } from '@tabletop-tanks/shared/engine/bot';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { erase } from '@tabletop-tanks/shared/engine/game';
import { gameOf } from '@tabletop-tanks/shared/engine/game-module';
import { botStylesOf, games } from '@tabletop-tanks/shared/games';
import { campaign as pencilBattle } from '@tabletop-tanks/shared/games/pencil-battle/solo';
import { campaign as tableTank } from '@tabletop-tanks/shared/games/table-tank/solo';
import { campaign as tankWars } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { MOST_STARS, PLAYER, type Campaign, type Mission } from '@tabletop-tanks/shared/solo/mission';
import { MissionAttempt, playMission } from '@tabletop-tanks/shared/solo/mission-attempt';
import { range } from 'es-toolkit';

const MOST_SEEDS = 300;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { tries: { type: 'string', default: '100' }, lines: { type: 'boolean' } },
});

interface Line {
  readonly seed: string;
  readonly intents: readonly unknown[];
}

function play(campaign: Campaign, mission: Mission, level: BotLevel, seed: string): Line & { stars: number } {
  const { id } = campaign.rules;
  const [attempt, whims, botStyles] = [
    new MissionAttempt(campaign, mission, seed),
    seededDice(seed),
    botStylesOf(id),
  ];
  const bot = gameOf(games, id).bots[level];
  const intents = playMission(attempt, botStyles, (state) => bot.chooseIntent(state, PLAYER, whims));
  return { seed, intents, stars: attempt.stars };
}

function winningLine(campaign: Campaign, mission: Mission): Line {
  for (const seed of range(MOST_SEEDS).map(String)) {
    const { stars, ...line } = play(campaign, mission, 'normal', seed);
    if (stars === MOST_STARS) return line;
  }
  throw new Error(`normal earned no three stars in ${MOST_SEEDS} tries at ${mission.id}`);
}

function percentWon(campaign: Campaign, mission: Mission, level: BotLevel): number {
  const tries = range(Number(values.tries));
  const wins = tries.filter((seed) => play(campaign, mission, level, String(seed)).stars > 0);
  return Math.round((100 * wins.length) / tries.length);
}

for (const campaign of [erase(pencilBattle), erase(tankWars), erase(tableTank)]) {
  const { id } = campaign.rules;
  if (positionals.length > 0 && !positionals.includes(id)) continue;
  if (values.lines) {
    const lines = campaign
      .missions()
      .map((mission) => JSON.stringify({ id: mission.id, ...winningLine(campaign, mission) }));
    writeFileSync(`shared/test/solo/lines/${id}.json`, `[\n${lines.join(',\n')}\n]\n`);
    continue;
  }
  console.log(`${id}: wins in 100, from ${values.tries} tries`);
  console.table(
    campaign.missions().map((mission) => ({
      mission: mission.id,
      ...Object.fromEntries(BOT_LEVELS.map((level) => [level, percentWon(campaign, mission, level)])),
    })),
  );
}
