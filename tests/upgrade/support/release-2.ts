// Checks for the data of the second release, which added players and clubs.
import { omit, pick } from 'es-toolkit';
import { Club } from '../../../server/test/support/club';
import { Device } from '../../../server/test/support/device';
import { play } from '../../../server/test/support/guest';
import { until } from '../../../server/test/support/wait';
import { expectQuietLog, Release, resignAndVerify } from './release';

export const release = new Release('release-2');
const { served } = release;

const devicesOn = (server) =>
  Object.entries(served.players).map(([name, { id, token }]) => new Device(server, id, token, name));

/** Ignores the devices' last-seen times and order, which change with every visit. */
const withoutVisits = ({ devices, ...profile }) => ({
  ...profile,
  devices: devices.map((device) => omit(device, ['seenAt'])).toSorted((a, b) => a.id.localeCompare(b.id)),
});
const withoutClocks = (inbox) => inbox.map((match) => omit(match, ['leftMs']));

/** Replies may have gained fields. Replays must be identical, because people keep them as files. */
async function expectPlayersAsReleased(server) {
  const devices = devicesOn(server);
  for (const device of devices) {
    const { profile, inbox, kept } = served.players[device.name];
    expect(withoutVisits(await device.get('/me/profile'))).toMatchObject(withoutVisits(profile));
    expect(await device.get('/me/matches?limit=100')).toMatchObject(withoutClocks(inbox));
    expect(await device.keptThings()).toEqual(kept);
  }
  const [ada] = devices;
  for (const { code, summary, replay } of served.matches) {
    expect(await ada.get(`/matches/${code}`)).toMatchObject(summary);
    if (replay) expect(await ada.get(`/matches/${code}/replay`)).toEqual(replay);
  }
  expect(await ada.get('/me/export')).toMatchObject(
    pick(served.exported, ['results', 'chat', 'kept', 'clubs']),
  );
}

/** Ratings are recomputed from the results, so compare only the ranking and the scores. */
const scoresIn = ({ games, headToHead }) => ({
  headToHead,
  games: games.map(({ ratings }) =>
    ratings.map((rating) => pick(rating, ['player', 'won', 'lost', 'drawn'])),
  ),
});

async function expectClubAsReleased(club) {
  const { view, finished, running, results, record, chat, shelf } = served.club;
  expect(await club.get()).toMatchObject({
    ...pick(view, ['code', 'name', 'formerMembers', 'matches']),
    members: view.members.map((member) => pick(member, ['id', 'name', 'role'])),
  });
  for (const event of [finished, running]) expect(await club.event(event.id)).toMatchObject(event.view);
  expect(await club.get('/results?limit=100')).toMatchObject(results);
  expect(scoresIn(await club.get('/record'))).toEqual(scoresIn(record));
  expect([await club.get('/chat'), await club.get('/shelf')]).toMatchObject([chat, shelf]);
}

async function expectPlayToGoOn(server, club) {
  const [ada, , , dmitri] = club.members;
  for (const code of served.playing) {
    const players = [await ada.join(code), await dmitri.join(code)];
    expect((await until(() => players[0].chat[0])).text).toBe(`Good luck at ${players[0].snapshot.game}`);
    await play(players, 2);
    await resignAndVerify(server, code, players);
  }
  expect((await dmitri.join(served.challenge)).seats).toEqual([1]);
  await ada.create({ reserved: [ada.id, served.earlierId] });
  const recovered = await server.request('/api/pairings', { body: { code: served.recovery } });
  expect(recovered.body.id).toBe(ada.id);
  expect(await club.playOut(served.club.running.id)).toMatchObject({ phase: 'finished', champion: ada.id });
}

export async function expectWhole(server) {
  const club = new Club(served.club.code, devicesOn(server));
  await expectPlayersAsReleased(server);
  await expectClubAsReleased(club);
  await expectPlayToGoOn(server, club);
  expectQuietLog(server);
}
