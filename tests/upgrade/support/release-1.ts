// Checks for the data of the first release, which had no players: seats were held by tokens.
import { Guest, play, tokenOf } from '../../../server/test/support/guest';
import { until } from '../../../server/test/support/wait';
import { expectQuietLog, Release, resignAndVerify } from './release';

export const release = new Release('release-1');
const { matches } = release.served;
export const matchesOf = (kind) => matches.filter((match) => match.kind === kind);

export const joinAs = (server, code, name, options) =>
  Guest.join(server, code, { token: tokenOf(name), ...options });

/** Summaries and chat lines may have gained fields. Replays must be identical, because people keep them as files. */
async function expectAsReleased(server) {
  for (const { code, summary, replay, chat } of matches) {
    expect(await server.get(`/api/matches/${code}`)).toMatchObject(summary);
    if (replay) expect(await server.get(`/api/matches/${code}/replay`)).toEqual(replay);
    for (const [name, lines] of Object.entries(chat)) {
      const guest = await joinAs(server, code, name);
      await guest.settle();
      expect(guest.chat).toMatchObject(lines);
      guest.drop();
    }
  }
}

async function expectPlayToGoOn(server) {
  for (const { code, summary } of matchesOf('playing')) {
    const players = [await joinAs(server, code, 'Ada'), await joinAs(server, code, 'Ben')];
    expect(Math.round((await until(() => players[0].leftMs)) / 86_400_000)).toBe(3);
    await play(players, 2);
    expect((await resignAndVerify(server, code, players)).entries).toHaveLength(summary.seq + 3);
  }
  for (const { code, hostToken, loadout } of matchesOf('lobby')) {
    const ada = await joinAs(server, code, 'Ada', { hostToken });
    expect(ada.received.find(({ type }) => type === 'you').message).toMatchObject({
      seats: [0],
      isHost: true,
    });
    const players = [ada, await Guest.sit(server, code, 'Ben', { loadout })];
    await play(players, 2);
    await resignAndVerify(server, code, players);
  }
  for (const { code } of matchesOf('finished')) {
    const players = [await joinAs(server, code, 'Ada'), await joinAs(server, code, 'Ben')];
    for (const player of players) player.send('rematch');
    const rematch = await until(() => players[0].roomState.rematchCode, 'a rematch');
    expect(await server.get(`/api/matches/${rematch}`)).toMatchObject({ series: code });
  }
  const [{ code, summary }] = matchesOf('against-bot');
  const ada = await joinAs(server, code, 'Ada');
  await ada.move();
  await until(() => ada.seq > summary.seq + 1, "the bot's answer");
  await resignAndVerify(server, code, [ada]);
}

export async function expectWhole(server) {
  await expectAsReleased(server);
  await expectPlayToGoOn(server);
  expectQuietLog(server);
}
