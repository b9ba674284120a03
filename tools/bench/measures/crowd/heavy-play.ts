import { at } from '@tabletop-tanks/shared/basics/lists';
import { advance, type Point } from '@tabletop-tanks/shared/geometry/point';
import { delay, range, sumBy } from 'es-toolkit';
import { Ours } from '../../contenders/ours';
import { closeAll, DrivenMatch } from '../../support/driven-match';
import {
  ENDLESS_PENCIL_BATTLE,
  LARGEST_PENCIL_BATTLE,
  LARGEST_TANK_WARS,
  TABLE_TANK,
} from '../../support/setups';
import { millisecondsOf, watchingHolds, type Findings } from './case';

const PLAY_MS = 15_000;
const HARD_PLAYERS = 200;
const LONG_ENTRIES = 19_500;

/** 48 stars of 64 corners, in a grid of 8 by 6: as much as a map file may hold. */
function stars(left: number, top: number, gap: Point, radius: number): number[][][] {
  return range(48).map((index) =>
    range(64).map((corner) => {
      const centre = { x: left + (index % 8) * gap.x, y: top + Math.floor(index / 8) * gap.y };
      const { x, y } = advance(centre, (corner * 360) / 64, corner % 2 === 0 ? radius : radius / 2);
      return [x, y].map((length) => Number(length.toFixed(2)));
    }),
  );
}

export async function largestMaps(): Promise<Findings> {
  const server = await Ours.start({ settings: { BOT_PACE_MS: '0' } });
  const page = { map: { mountains: stars(94, 20, { x: 13, y: 34 }, 4) }, tanks: [20, 20], pace: 'all' };
  const table = { map: { obstacles: stars(14.2, 3, { x: 2.8, y: 6 }, 1) } };
  return watchingHolds(server, async () => {
    const seats = ['normal', 'normal'] as const;
    const codes = [await server.createMatch({ ...LARGEST_PENCIL_BATTLE, seats, options: page })];
    const createMs = await millisecondsOf(async () =>
      codes.push(await server.createMatch({ ...LARGEST_TANK_WARS, seats, options: table })),
    );
    await delay(PLAY_MS);
    const positions = await Promise.all(codes.map((code) => server.positionOf(code)));
    return { createMs, botMoves: sumBy(positions, ({ seq }) => seq) };
  });
}

/** Each person moves every two seconds, if the bot has answered. */
export async function manyHardBots(): Promise<Findings> {
  const server = await Ours.start();
  const setup = { ...TABLE_TANK, seats: ['human', 'hard'] as const };
  const people = await Promise.all(
    range(HARD_PLAYERS).map(async () => server.connect(await server.createMatch(setup), setup, 0)),
  );
  return watchingHolds(server, async () => {
    for (const beat of range(PLAY_MS / 10)) {
      const person = at(people, beat % HARD_PLAYERS);
      if (setup.rules.toAct(person.state).includes(0)) person.act(setup.choose(person.state, 0));
      await delay(10);
    }
    closeAll(people);
    const metrics = await (await fetch(`http://${server.process.address}/metrics`)).text();
    const count = (thinking: string): number =>
      Number(new RegExp(`thinking="${thinking}"} (\\d+)`).exec(metrics)?.[1] ?? 0);
    return { fullMoves: count('full'), reducedMoves: count('reduced'), replacedMoves: count('replaced') };
  });
}

export async function longMatch(): Promise<Findings> {
  const first = await Ours.start();
  const match = await DrivenMatch.open(first, ENDLESS_PENCIL_BATTLE);
  await match.rushTo(LONG_ENTRIES);
  if (match.isOver) throw new Error(`The match ended after ${match.movesMade} entries`);
  match.close();
  await first.process.kill();
  const server = await Ours.start({ dataDir: first.dataDir });
  return watchingHolds(server, async () => ({
    rejoinMs: await millisecondsOf(async () =>
      (await server.connect(match.id, ENDLESS_PENCIL_BATTLE, null)).close(),
    ),
    replayMs: await millisecondsOf(() => server.process.request(`/api/matches/${match.id}/replay`)),
  }));
}
