import { testPlayers } from '../../server/test/player/every-store';
import { describeWith, Postgres } from './support/programs';
import { PostgresServer } from './support/servers';

describeWith(['initdb', 'postgres'], 'players on PostgreSQL', () => {
  const postgres = new Postgres();
  let server;
  beforeAll(async () => {
    await postgres.start();
    server = new PostgresServer(postgres, await postgres.newDatabase());
    await server.start();
  });
  afterAll(async () => {
    await server.stop();
    await postgres.stop();
  });

  testPlayers(() => server);
});
