import * as first from '../upgrade/support/release-1';
import * as second from '../upgrade/support/release-2';
import { describeWith, Postgres } from './support/programs';
import { PostgresServer, useStarter } from './support/servers';

const start = useStarter();
const postgres = new Postgres();
afterAll(() => postgres.stop());

describeWith(['initdb', 'postgres'], 'on PostgreSQL', () => {
  beforeAll(() => postgres.start());

  test.each([
    ['release-1', first],
    ['release-2', second],
  ])('the backup of %s restores whole, and play goes on', async (_name, { release, expectWhole }) => {
    await expectWhole(
      await start(release.onBackup(new PostgresServer(postgres, await postgres.newDatabase()))),
    );
  });
});
