import { randomUUID } from 'node:crypto';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { CreatedMatch, CreateMatchRequest } from '@tabletop-tanks/shared/protocol/http';
import type { JoinOptions } from '@tabletop-tanks/shared/protocol/messages';
import type { Position } from '../support/client';
import type { Contender } from '../support/contender';
import { CLI } from '../support/paths';
import { scratchFolder } from '../support/scratch';
import { ServerProcess } from '../support/server-process';
import type { Setup } from '../support/setups';
import { OurClient } from './our-client';

/** All simulated players share one IP address, so raise the rate limits. The limiters still run. */
const RAISED_LIMITS = Object.fromEntries(
  [
    'CREATES_PER_MINUTE',
    'CREATES_PER_DAY',
    'JOINS_PER_MINUTE',
    'SOCKETS_PER_ADDRESS',
    'MESSAGES_PER_SECOND',
    'MAX_LIVE_MATCHES',
    'MAX_BOT_MATCHES',
    'MAX_SPECTATORS',
    'PLAYERS_PER_DAY',
    'PLAYER_REQUESTS_PER_MINUTE',
  ].map((name) => [name, '1000000']),
);

interface StartOptions {
  readonly dataDir?: string;
  readonly settings?: NodeJS.ProcessEnv;
}

/** Colyseus's answer to a request to join. */
interface Reservation {
  readonly room: { readonly processId: string };
  readonly sessionId: string;
}

export class Ours implements Contender<OurClient> {
  private constructor(
    readonly process: ServerProcess,
    readonly dataDir: string,
  ) {}

  static async start({ dataDir = scratchFolder(), settings }: StartOptions = {}): Promise<Ours> {
    const env = {
      ...RAISED_LIMITS,
      HOST: '127.0.0.1',
      PORT: '0',
      DATA_DIR: dataDir,
      BACKUP_DIR: 'off',
      ...settings,
    };
    return new Ours(await ServerProcess.start(CLI, env), dataDir);
  }

  async createMatch({
    rules,
    options,
    loadouts,
    seats = loadouts.map(() => 'human'),
    isPublic = false,
  }: Setup): Promise<string> {
    const request: CreateMatchRequest = { game: rules.id, seats: [...seats], options, public: isPublic };
    return ((await this.process.request('/api/matches', request)) as CreatedMatch).code;
  }

  /** Returns the new player's token. */
  async newPlayer(name: string): Promise<string> {
    return ((await this.process.request('/api/players', { name })) as { token: string }).token;
  }

  /** Reserves a seat as the real client does, and returns the socket's URL. */
  async reserve(code: string, more: JoinOptions = {}): Promise<string> {
    const options: JoinOptions = { packed: true, token: randomUUID(), ...more };
    const { room, sessionId } = (await this.process.request(
      `/matchmake/joinById/${code}`,
      options,
    )) as Reservation;
    return `ws://${this.process.address}/${room.processId}/${code}?sessionId=${sessionId}`;
  }

  async connect(code: string, { rules, loadouts }: Setup, seat: Seat | null): Promise<OurClient> {
    if (seat === null) return new OurClient(await this.reserve(code), rules).started();
    const name = `Player ${seat}`;
    const address = await this.reserve(code, { player: await this.newPlayer(name) });
    return new OurClient(address, rules, {
      seat,
      name,
      nonce: randomUUID(),
      loadout: loadouts[seat],
    }).started();
  }

  /** This route rebuilds the state from the stored log, so it also proves that every move is in the database. */
  async positionOf(code: string): Promise<Position> {
    const { seq, state } = (await this.process.request(`/api/matches/${code}/snapshot`)) as Position;
    return { seq, state };
  }
}
