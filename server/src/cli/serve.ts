import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { pino } from 'pino';
import { startDailyBackups } from '../admin/backups/daily';
import { backUpBeforeUpgrade } from '../admin/backups/file';
import { prepareBackupDir } from '../admin/backups/folder';
import { pushKeys } from '../alerts/push';
import { startAlerts } from '../alerts/sender';
import { createApp } from '../app/http';
import { createRooms, roomClassesOf, startRoomSweeper } from '../app/rooms';
import { startServices } from '../app/services';
import { startClubUpdates } from '../club/updates';
import { startSweeper } from '../match/sweeper';
import { createGameServer } from '../platform/colyseus/game-server';
import { checkRedis } from '../platform/colyseus/redis';
import { openDatabase } from '../platform/db/database';
import { holdServerLock } from '../platform/db/postgres/server-lock';
import { causeOf, OperatorError } from '../platform/operator-error';
import { readSettings, type Settings } from '../platform/settings';
import { startPlayerSweeper } from '../player/sweeper';
import { withNodePort } from './node-port';
import { emptySecretWarnings, startLines } from './start-lines';

/** The two limits add up to less than the ten seconds that Docker waits before killing the process. */
const SHUTDOWN_LIMIT_MS = 5000;
const CLOSE_LIMIT_MS = 4500;
/**
 * Longer than proxies keep idle connections (Caddy 120 s, Traefik 90 s, nginx 60 s). If the server closed first, a
 * proxy could send a request on a connection that is closing.
 */
const KEEP_ALIVE_MS = 130_000;

export async function serve(): Promise<void> {
  const settings = await withNodePort(readSettings(process.env));
  const log = pino({ level: settings.LOG_LEVEL, serializers: { err: withoutData } });
  const db = await openDatabase(settings, {
    isServing: true,
    onConnected: (url) => holdServerLock(url, Boolean(settings.REDIS_URL), log, giveUp),
    beforeUpgrade: backUpBeforeUpgrade(settings),
  });
  if (settings.BACKUP_DIR) await prepareBackupDir(settings.BACKUP_DIR);
  if (settings.REDIS_URL) await checkRedis(settings.REDIS_URL);
  const services = await startServices(settings, db, log);
  await pushKeys(services);
  const rooms = createRooms(services);
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, createApp(services, rooms));
  const gameServer = createGameServer(http, services, roomClassesOf(services, rooms));
  await gameServer.listen().catch((error: unknown) => {
    throw explainListenFailure(error, settings);
  });
  const stopSweeper = startSweeper(services);
  const stopRoomSweeper = startRoomSweeper(services, rooms);
  const stopAlerts = startAlerts(services);
  const stopClubUpdates = startClubUpdates(services);
  const stopPlayerSweeper = startPlayerSweeper(services);
  const stopHeartbeat = services.time.startHeartbeat(
    async (time) => (await services.store.dueCodes(time, 1)).length > 0,
    log,
    Boolean(settings.REDIS_URL),
  );
  const stopBackups = startDailyBackups(settings, log);

  const finishWork = async (): Promise<void> => {
    http.close();
    // Stop everything in parallel: a sweep may be blocked on Redis, and the rooms must not wait for it.
    await Promise.all([
      stopSweeper(),
      stopRoomSweeper(),
      stopAlerts(),
      stopClubUpdates(),
      stopPlayerSweeper(),
      stopBackups(),
      gameServer.close(),
    ]);
  };
  const closeDatabase = async (): Promise<void> => {
    await stopHeartbeat();
    if (!(await db.close())) log.warn('Some matches are still in the -wal file. Keep it with the database.');
  };
  const shutDown = async (): Promise<void> => {
    // Every move is already stored, so do not wait long for a socket or a database that will not close.
    await Promise.race([finishWork(), delay(SHUTDOWN_LIMIT_MS)]);
    await Promise.race([closeDatabase(), delay(CLOSE_LIMIT_MS)]);
    process.exit(0);
  };
  // Keep listening after the first signal: under `npm start` Ctrl+C arrives twice, and would kill the process.
  let shutdown: Promise<void> | undefined;
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void (shutdown ??= shutDown()));
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'Unhandled rejection'));

  console.log(startLines(settings, (http.address() as AddressInfo).port).join('\n'));
  for (const warning of emptySecretWarnings(process.env)) console.error(warning);
}

function giveUp({ message }: OperatorError): never {
  console.error(message);
  process.exit(1);
}

/** Logs only an error's message and stack. A database error includes the failed row, which may hold chat or a seed. */
function withoutData(error: unknown): object {
  return { message: causeOf(error), stack: error instanceof Error ? error.stack : undefined };
}

function explainListenFailure(error: unknown, { PORT, HOST }: Settings): OperatorError {
  const cause = causeOf(error);
  if (cause.includes('EADDRINUSE'))
    return new OperatorError(`Port ${PORT} is in use. Stop what is using it, or set PORT to another.`);
  return new OperatorError(`Cannot listen on ${HOST ?? ''}:${PORT} (${cause}). Check HOST and PORT.`);
}
