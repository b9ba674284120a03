import { Club } from './support/club';
import { matchBetween } from './support/device';
import { useServer } from './support/server';

const server = useServer();

test('while the database is locked, every page can still read, and readers count as here', async () => {
  const club = await Club.of(server, 'Ada', 'Ben', 'Cy');
  const [ada, ben] = club.members;
  const event = await club.start('league');
  const [{ code: clubMatch }] = (await club.get()).matches;
  const { code } = await matchBetween([ada, ben]);
  // Each of these visits is news, and so causes a write.
  server.sql('UPDATE club_members SET seen_at = 0; UPDATE devices SET seen_at = 0');
  const other = server.openDatabase();
  other.exec('BEGIN EXCLUSIVE');

  await ben.get(`/me/clubs?watching=${clubMatch}`);
  for (const path of [
    ...['', '/profile', '/matches', '/kept', '/export'].map((rest) => `/me${rest}`),
    ...['', `/events/${event}`, '/results', '/screen'].map((rest) => club.path(rest)),
    ...['', `/${code}`, `/${code}/snapshot`, `/${code}/replay`].map((rest) => `/matches${rest}`),
  ])
    await ada.get(path);
  const { members } = await club.get();
  other.exec('ROLLBACK');
  expect(members.map(({ isHere }) => isHere)).toEqual([true, true, false]);
});
