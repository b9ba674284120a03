import { on, once } from 'node:events';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { CLUB_LIMITS } from '@tabletop-tanks/shared/club/limits';
import type { ClubView, LiveMatch } from '@tabletop-tanks/shared/club/views';
import type { SeatReservation } from '@tabletop-tanks/shared/protocol/route';
import { delay, range } from 'es-toolkit';
import pMap from 'p-map';
import { median } from 'simple-statistics';
import { WebSocket } from 'ws';
import { OurClient } from '../contenders/our-client';
import { Ours } from '../contenders/ours';
import { judge, medianOf, printRounds } from '../support/report';
import { TABLE_TANK } from '../support/setups';
import type { Figures, Flags } from './measure';

/** 100 members can fill 50 matches. Each makes a move every 5 s and lasts 100 s. */
const PACE = { matches: 50, moveEveryMs: 100, movesPerResult: 20 };
const SAMPLES = 9;
const ARRIVAL_LIMIT_MS = 10_000;
const JOIN = 10;
const { rules, options } = TABLE_TANK;

const LABELS = {
  chatMs: 'a line of club chat, median ms',
  challengeMs: 'a challenge, median ms',
  readyMs: 'a result to “your match is ready”, median ms',
  slowestMs: 'the slowest of these, ms',
  coresBusy: 'cores busy',
};

interface Player {
  readonly id: string;
  readonly token: string;
}

/** A club member's client, which takes its reserved seat on joining. */
class Entrant extends OurClient {
  constructor(
    url: string,
    private readonly seat: number,
  ) {
    super(url, rules);
  }

  protected override read(data: Buffer): void {
    super.read(data);
    if (data[0] === JOIN) this.send('ready', { seat: this.seat, nonce: 'nonce' });
  }
}

class Club {
  private readonly sockets: WebSocket[] = [];

  private constructor(
    private readonly server: Ours,
    readonly code: string,
    readonly members: readonly Player[],
  ) {}

  static async of(server: Ours, size: number): Promise<Club> {
    const request = server.process.request.bind(server.process);
    const members = (await pMap(
      range(size),
      (number) => request('/api/players', { name: `Member ${number}` }),
      { concurrency: 4 },
    )) as Player[];
    const { code } = (await request('/api/clubs', { name: 'Club' }, at(members, 0).token)) as {
      code: string;
    };
    for (const { token } of members.slice(1)) await request(`/api/clubs/${code}/members`, {}, token);
    return new Club(server, code, members);
  }

  request(path: string, body?: object, { token } = at(this.members, 0)): Promise<unknown> {
    return this.server.process.request(`/api/clubs/${this.code}${path}`, body, token);
  }

  async start(format: string, entrants: readonly Player[]): Promise<void> {
    await this.request('/events', { format, game: rules.id, options, players: entrants.map(({ id }) => id) });
  }

  async lobbies(): Promise<LiveMatch[]> {
    return ((await this.request('')) as ClubView).matches.filter(({ phase }) => phase === 'lobby');
  }

  attend({ code, players }: LiveMatch): Promise<Entrant[]> {
    return Promise.all(
      players.map(async (id, seat) => {
        const player = this.members.find((member) => member.id === id)?.token;
        return new Entrant(await this.server.reserve(code, { player }), seat).started();
      }),
    );
  }

  /** Opens a socket that decodes nothing, so that the benchmark's own work is not measured as server delay. */
  async watch(name: 'club' | 'inbox', { token }: Player): Promise<WebSocket> {
    const { process } = this.server;
    const body = name === 'club' ? { code: this.code } : {};
    const { room, sessionId } = (await process.request(
      `/matchmake/joinOrCreate/${name}`,
      body,
      token,
    )) as SeatReservation;
    const socket = new WebSocket(
      `ws://${process.address}/${room.processId}/${room.roomId}?sessionId=${sessionId}`,
    );
    await once(socket, 'message');
    socket.send(Buffer.of(JOIN));
    await once(socket, 'message');
    this.sockets.push(socket);
    return socket;
  }

  close(): void {
    if (this.sockets.some(({ readyState }) => readyState !== WebSocket.OPEN))
      throw new Error('The server closed a watcher');
    for (const socket of this.sockets) socket.terminate();
  }
}

/** The time from `cause` until the socket gets a patch that holds `text`. */
async function timeArrival(socket: WebSocket, text: string, cause: () => unknown): Promise<number> {
  const messages = on(socket, 'message', { signal: AbortSignal.timeout(ARRIVAL_LIMIT_MS) }) as AsyncIterable<
    [Buffer]
  >;
  const startedAt = performance.now();
  const arrival = async (): Promise<number> => {
    for await (const [data] of messages) if (data.includes(text)) break;
    return performance.now() - startedAt;
  };
  return (await Promise.all([arrival(), cause()]))[0];
}

/** Times live updates in a three-player knockout, where the top seed's final opens once the other two have played. */
async function timeNews(server: Ours, busyClub: Club | null, sample: number): Promise<number[]> {
  const club = await Club.of(server, 3);
  const [first, rival] = [at(club.members, 0), at(club.members, 2)];
  const chatClub = busyClub ?? club;
  const speaker = at(chatClub.members, sample % chatClub.members.length);
  const [page, inbox] = [await chatClub.watch('club', speaker), await club.watch('inbox', first)];
  await club.start('knockout', club.members);
  const entrants = await club.attend(at(await club.lobbies(), 0));
  const text = `Line ${sample}`;
  const challenge = { game: rules.id, seats: ['human', 'human'], reserved: [rival.id, first.id] };
  const times = [
    await timeArrival(page, text, () => chatClub.request('/chat', { text }, speaker)),
    await timeArrival(inbox, 'called', () => at(entrants, 0).send('resign', { seat: 0 })),
  ];
  // Play the final first, because a player can only challenge someone whom they have played.
  const final = await club.attend(at(await club.lobbies(), 0));
  at(final, 0).send('resign', { seat: 0 });
  await once(at(final, 0), 'position');
  const invite = (): Promise<unknown> => server.process.request('/api/matches', challenge, rival.token);
  times.push(await timeArrival(inbox, rival.id, invite));
  for (const entrant of [...entrants, ...final]) entrant.close();
  club.close();
  return times;
}

async function timeAllNews(server: Ours, busyClub: Club | null) {
  const samples = await pMap(range(SAMPLES), (sample) => timeNews(server, busyClub, sample), {
    concurrency: 1,
  });
  const [chatMs, readyMs, challengeMs] = range(3).map((kind) =>
    median(samples.map((times) => at(times, kind))),
  );
  return { chatMs, readyMs, challengeMs, slowestMs: Math.max(...samples.flat()) };
}

/** Plays the leagues at `PACE` until the signal aborts. */
async function playLeagues(club: Club, matches: Entrant[][], signal: AbortSignal): Promise<void> {
  const replaceOldest = async (): Promise<void> => {
    const ended = matches.shift() ?? [];
    if (!rules.outcome(at(ended, 0).state)) {
      at(ended, 0).send('resign', { seat: 0 });
      await once(at(ended, 0), 'position');
    }
    for (const entrant of ended) entrant.close();
    matches.push(await club.attend(at(await club.lobbies(), 0)));
  };
  const startedAt = performance.now();
  let replacing = Promise.resolve();
  for (let tick = 1; !signal.aborted; tick++) {
    await delay(Math.max(0, startedAt + tick * PACE.moveEveryMs - performance.now()));
    if (tick % PACE.movesPerResult === 0) replacing = replacing.then(replaceOldest);
    // The oldest match is left alone, since it is the next to end.
    const entrants = at(matches, 1 + (tick % (matches.length - 1)));
    const [seat] = rules.toAct(at(entrants, 0).state);
    if (seat !== undefined) at(entrants, seat).act(TABLE_TANK.choose(at(entrants, seat).state, seat));
  }
  await replacing;
  for (const entrant of matches.flat()) entrant.close();
}

async function measureRound(seconds: number) {
  const server = await Ours.start({ settings: { CLUBS_PER_DAY: '1000000' } });
  const quiet = await timeAllNews(server, null);

  const { members, runningEvents, entrants } = CLUB_LIMITS;
  const club = await Club.of(server, members);
  for (const league of range(runningEvents))
    await club.start(
      'league',
      range(entrants).map((seed) => at(club.members, (league * 10 + seed) % members)),
    );
  const matches = await pMap((await club.lobbies()).slice(0, PACE.matches), (match) => club.attend(match), {
    concurrency: 4,
  });
  for (const room of ['club', 'inbox'] as const)
    await pMap(club.members, (member) => club.watch(room, member), { concurrency: 10 });

  const stop = new AbortController();
  const measure = async () => {
    await delay(4000);
    const [cpu, startedAt] = [await server.process.read('cpuMicros'), performance.now()];
    await delay(seconds * 1000);
    const coresBusy =
      ((await server.process.read('cpuMicros')) - cpu) / 1000 / (performance.now() - startedAt);
    return { coresBusy, ...(await timeAllNews(server, club)) };
  };
  const [busy] = await Promise.all([
    measure().finally(() => stop.abort()),
    playLeagues(club, matches, stop.signal),
  ]);
  club.close();
  await server.process.kill();
  return { quiet, busy };
}

export async function measureLive({ quick, rounds }: Flags): Promise<Figures> {
  const results = [];
  for (const round of range(rounds)) {
    console.log(`Live rooms, round ${round + 1} of ${rounds}`);
    results.push(await measureRound(quick ? 12 : 40));
  }
  const [quiet, busy] = [results.map((result) => result.quiet), results.map((result) => result.busy)];
  printRounds('Live rooms', LABELS, { quiet, '100 members watch ten leagues': busy });
  return judge({
    clubChatMs: [medianOf(busy, 'chatMs'), 200],
    challengeMs: [medianOf(busy, 'challengeMs'), 200],
    matchReadyMs: [medianOf(busy, 'readyMs'), 200],
    leagueCores: [medianOf(busy, 'coresBusy'), 0.2],
  });
}
