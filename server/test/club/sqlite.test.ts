import { Club } from '../support/club';
import { runCli, useServer } from '../support/server';
import { CLUB_SETTINGS, testClubs } from './every-store';

const server = useServer(CLUB_SETTINGS);

testClubs(() => server);

test('the operator deletes a club while the server runs', async () => {
  const club = await Club.of(server, 'Ada');
  const operate = () => runCli(['delete', club.code], { DATA_DIR: server.dataDir });
  expect(operate().stdout).toBe(`Deleted the club ${club.code}.\n`);
  expect(await club.refused('GET', '')).toEqual([404, 'no-such-club']);
  expect(operate()).toMatchObject({ status: 1, stderr: expect.stringContaining('There is no club') });
});
