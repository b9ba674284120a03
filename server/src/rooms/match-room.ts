import type { Client } from '@colyseus/core';
import {
  coreCatalogue,
  joinOptionsSchema,
  ok,
  parse,
  phrase,
  refuse,
  requestSchemas,
  word,
  type Notices,
  type Refusal,
  type Requests,
  type RequestType,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import type * as z from 'zod';
import { Ledger } from '../match/ledger';
import { Match, type Answer } from '../match/match';
import { seatsOf, type Visitor } from '../match/record';
import { hashToken } from '../secrets';
import type { Services } from '../services';
import { GuardedRoom } from './guarded-room';
import { syncTable, TableState } from './table-state';

/** The WebSocket close code for "service restart": the client should join again. */
export const CLOSE_AND_REJOIN = 1012;

interface Guest {
  readonly visitor: Visitor;
  /** The seats that this socket was last told it holds. */
  announced: string | null;
}

type Handlers = {
  readonly [Type in RequestType]: (
    visitor: Visitor,
    request: Requests[Type],
    client: Client<Guest>,
  ) => Answer | Promise<Answer>;
};

const schemas: { readonly [Type in RequestType]: z.ZodType<Requests[Type]> } = requestSchemas;

function isRequestType(type: string): type is RequestType {
  return Object.hasOwn(requestSchemas, type);
}

/** Connects sockets to one Match. */
export abstract class MatchRoom extends GuardedRoom<TableState, Guest> {
  override state = new TableState();
  // Patches go out when something changes, not on a timer.
  override patchRate = 0;
  private match!: Match;

  private readonly handlers: Handlers = {
    sit: (visitor, request) => this.match.sit(visitor, request),
    ready: (visitor, request) => this.match.ready(visitor, request),
    setSeat: (visitor, request) => this.match.setSeat(visitor, request),
    reclaim: (visitor, request) => this.match.reclaim(visitor, request),
    setOpen: (visitor, request) => this.match.setOpen(visitor, request),
    act: (visitor, request) => this.match.act(visitor, request),
    resign: (visitor, request) => this.match.resign(visitor, request),
    rematch: (visitor) => this.match.rematch(visitor),
    sync: (_visitor, _request, client) => this.notify(client, 'snapshot', this.match.snapshot()),
    ping: (_visitor, _request, client) => this.notify(client, 'pong', null),
  };

  /** Colyseus constructs rooms itself, so their services arrive through a subclass. */
  static using(services: Services): new () => MatchRoom {
    return class extends MatchRoom {
      protected readonly services = services;
    };
  }

  override async onCreate({ code }: { code: string }): Promise<void> {
    this.roomId = code;
    const ledger = await Ledger.open(this.services.store, code);
    if (!ledger) throw new Error('There is no match with this code.');
    this.match = new Match(ledger, this.services, {
      started: () => this.broadcast('snapshot', this.match.snapshot()),
      entryAdded: ({ seq, seat, by, events }) =>
        this.broadcast('entry', { seq, seat, by, events } satisfies Notices['entry']),
      tableChanged: () => this.publishTable(),
      superseded: () => void this.disconnect(CLOSE_AND_REJOIN),
    });
    this.listen();
    this.publishTable();
  }

  override onJoin(client: Client<Guest>, options: unknown): void {
    const { token, hostToken } = joinOptionsSchema.parse(options ?? {});
    const isHost = hostToken !== undefined && hashToken(hostToken) === this.match.record.hostTokenHash;
    const visitor = { tokenHash: token === undefined ? null : hashToken(token), isHost };
    client.userData = { visitor, announced: null };
    this.match.arrive(visitor);
    this.notify(client, 'snapshot', this.match.snapshot());
  }

  override onLeave(client: Client<Guest>): void {
    if (client.userData) this.match.leave(client.userData.visitor);
  }

  override async onDispose(): Promise<void> {
    // A room whose match failed to load is disposed of too.
    await (this.match as Match | undefined)?.close();
  }

  protected onRequest(client: Client<Guest>, type: string, payload: unknown): void {
    if (!isRequestType(type)) {
      this.sendRefusal(client, '', phrase('unknown-message'));
      return;
    }
    this.handle(client, type, payload)
      .then((answer) => {
        if (!answer.ok) this.sendRefusal(client, type, answer.error);
      })
      .catch((error: unknown) =>
        this.services.log.error({ err: error, code: this.roomId, type }, 'A request failed'),
      );
  }

  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- ties each schema to its handler
  private async handle<Type extends RequestType>(
    client: Client<Guest>,
    type: Type,
    payload: unknown,
  ): Promise<Answer> {
    if (!client.userData) return refuse('unavailable');
    if (this.isOverRate(client)) return refuse('too-fast');
    const request = parse(schemas[type], payload, type);
    return request.ok ? this.handlers[type](client.userData.visitor, request.value, client) : request;
  }

  private publishTable(): void {
    syncTable(this.state, this.match.table());
    this.broadcastPatch();
    this.autoDispose = !this.match.isBusy;
    for (const client of this.clients) this.announceSeats(client);
  }

  private announceSeats(client: Client<Guest>): void {
    const guest = client.userData;
    if (!guest) return;
    const seats = seatsOf(this.match.record, guest.visitor);
    if (guest.announced === seats.join()) return;
    guest.announced = seats.join();
    this.notify(client, 'you', { seats, isHost: guest.visitor.isHost });
  }

  private sendRefusal(client: Client<Guest>, request: string, refusal: Refusal): void {
    const message = word(refusal, { ...coreCatalogue, ...games[this.match.record.game].catalogue });
    this.notify(client, 'refusal', { request, ...refusal, message });
  }

  private notify<Type extends keyof Notices>(
    client: Client<Guest>,
    type: Type,
    notice: Notices[Type],
  ): Answer {
    client.send(type, notice);
    return ok(null);
  }
}
