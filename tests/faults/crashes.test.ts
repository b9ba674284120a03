import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import { Guest, startMatch, tokenOf } from '../../server/test/support/guest';
import { TestServer } from '../../server/test/support/server';
import { until } from '../../server/test/support/wait';
import { GAMES } from '../../shared/test/games';
import { IS_FULL } from './support/programs';
import { expectIntact, useStarter } from './support/servers';

const start = useStarter();
const [KILLS, MATCHES] = IS_FULL ? [50, 30] : [5, 6];

test(`${KILLS} SIGKILLs at random moments, with ${MATCHES} matches in play, lose and double nothing`, async () => {
  const server = await start(new TestServer({}));
  const matches = [];
  const inPlay = () => matches.filter(({ players }) => !players.some(({ outcome }) => outcome));
  async function topUp() {
    while (inPlay().length < MATCHES) {
      const index = matches.length;
      const { game, loadout } = GAMES[index % GAMES.length];
      const { code, players } = await startMatch(server, { game, seed: String(index) }, loadout);
      matches.push({ code, players, guests: [...players] });
    }
  }

  let entriesSeen = 0;
  /** Has every player answer each entry at once, until `enough` says to stop. */
  async function playAll(enough) {
    for (const player of inPlay().flatMap(({ players }) => players)) {
      const act = () =>
        player.seatToAct !== undefined &&
        player.send('act', { seq: player.seq, intent: player.chooseIntent() });
      player.onEntry = () => {
        entriesSeen++;
        if (!enough()) act();
      };
      act();
    }
    await until(() => enough() || inPlay().length === 0, 'play', 600_000);
  }

  const dice = seededDice('kills');
  for (let kills = 0; kills < KILLS; kills++) {
    await topUp();
    // The kill falls on a seeded count of entries, while other matches have moves under way.
    const fatalEntry = entriesSeen + dice.roll(MATCHES * 2);
    await playAll(() => entriesSeen >= fatalEntry && (server.process.kill('SIGKILL'), true));
    await until(() => !server.isRunning);
    await server.start();
    await Promise.all(
      inPlay().map(async (match) => {
        const acknowledged = Math.max(...match.players.map(({ seq }) => seq));
        match.players = await Promise.all(
          ['Ada', 'Ben'].map((name) => Guest.join(server, match.code, { token: tokenOf(name) })),
        );
        match.guests.push(...match.players);
        expect(match.players[0].seq).toBeGreaterThanOrEqual(acknowledged);
      }),
    );
  }
  await playAll(() => false);
  for (const { code, guests } of matches) await expectIntact(server, code, guests);
}, 900_000);
