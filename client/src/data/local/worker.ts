// Runs one match on this device, by the same code as the server's.
import '../../polyfills';
import { createMatchSchema, type CreateMatchRequest } from '@tabletop-tanks/shared/protocol/http';
import { gameOf } from '@tabletop-tanks/shared/engine/game-module';
import { ok, type Result } from '@tabletop-tanks/shared/basics/result';
import { parse } from '@tabletop-tanks/shared/text/parse';
import { refuse } from '@tabletop-tanks/shared/text/phrases';
import { seededDice } from '@tabletop-tanks/shared/engine/dice';
import type { Entry, Replay } from '@tabletop-tanks/shared/engine/log';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { games } from '@tabletop-tanks/shared/games';
import { checkSetUp, createMatch } from '@tabletop-tanks/shared/match/life/create';
import { MatchController } from '@tabletop-tanks/shared/match/connections/controller';
import { readLog, replayWithoutEntries } from '@tabletop-tanks/shared/match/life/read-log';
import type { Connection } from '@tabletop-tanks/shared/match/connections/connection';
import type { MatchPorts } from '@tabletop-tanks/shared/match/ports';
import { expose } from 'comlink';
import { noop } from 'es-toolkit';
import '../../no-eval';
import { announceChange, openDatabase, type Database } from './database';
import { LocalStore } from './store';

/** Every seat belongs to whoever has the device, so the token is not secret. */
const TOKEN = 'whoever-has-this-device';
const SAVE_TIME_MS = 1000;
const LIMITS = { absentSeconds: 60, botPaceMs: 450, maxBotMatches: Infinity };

/** Sends the page a notice, or one of `room` (the room's state), `failed` (a write) and `superseded`. */
export type Notify = (type: string, notice?: unknown) => unknown;

function createPorts(
  database: Database,
  serviceTime: number,
  onError: () => void,
): MatchPorts & { store: LocalStore } {
  const now = (): number => serviceTime + Math.round(performance.now());
  return {
    store: new LocalStore(database, now),
    time: {
      now,
      date: Date.now,
      after(milliseconds, run) {
        const timer = setTimeout(run, milliseconds);
        return () => clearTimeout(timer);
      },
      pause: () => Promise.resolve(),
    },
    entropy: (count) => crypto.getRandomValues(new Uint8Array(count)),
    bots: {
      choose: ({ game, state, seat, strength, seed }) =>
        Promise.resolve(gameOf(games, game).bots[strength].chooseIntent(state, seat, seededDice(seed))),
    },
    games,
    log: {
      error(details, message) {
        console.error(message, details);
        onError();
      },
    },
    meter: { startMove: () => noop, countRefusal: noop },
    limits: LIMITS,
  };
}

let joined: { readonly controller: MatchController; readonly connection: Connection } | null = null;

const server = {
  async create(input: CreateMatchRequest): Promise<Result<string, Refusal>> {
    const request = parse(createMatchSchema, { ...input, public: false }, 'body');
    if (!request.ok) return request;
    const setUp = checkSetUp(games, request.value);
    if (!setUp.ok) return setUp;
    const created = await createMatch(createPorts(await openDatabase(), 0, noop), request.value, setUp.value);
    return created.ok ? ok(created.value.code) : created;
  },

  /** False if there is no such match. */
  async join(code: string, notify: Notify): Promise<boolean> {
    const database = await openDatabase();
    const { serviceTime = 0 } = (await database.get('matches', code)) ?? {};
    const saveSnapshot = (): void => {
      if (joined)
        database.put('snapshots', joined.controller.match.snapshot(), code).then(announceChange, noop);
    };
    const ports = createPorts(database, serviceTime, () => notify('failed'));
    const controller = await MatchController.open(ports, code, {
      sendEntry(entry) {
        notify('entry', entry);
        saveSnapshot();
      },
      sendRoomState(state) {
        notify('room', state);
        saveSnapshot();
      },
      supersede: () => notify('superseded'),
      sendShow: noop,
      setLookers: noop,
      setBusy: noop,
    });
    const send = (type: string, notice: unknown): void => void notify(type, notice);
    joined = controller && {
      controller,
      connection: controller.join(controller.identify({ token: TOKEN }), { send, expel: noop }),
    };
    saveSnapshot();
    if (controller?.match.record.clock)
      setInterval(() => void ports.store.saveTime(code).catch(noop), SAVE_TIME_MS);
    return joined !== null;
  },

  async receive(type: string, request: unknown): Promise<void> {
    await joined?.controller.receive(joined.connection, type, request);
  },

  async replay(): Promise<Result<Replay, Refusal>> {
    const { ports, record } = joined?.controller.match ?? {};
    if (!ports || !record?.header) return refuse('not-started');
    const entries: Entry[] = [];
    await readLog(ports, record, record.header, { onEntries: (some) => entries.push(...some) });
    return ok({ ...replayWithoutEntries(record, record.header), entries });
  },
};

export type LocalServer = typeof server;

expose(server);
