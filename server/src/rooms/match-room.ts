import type { Client } from '@colyseus/core';
import {
  coreCatalogue,
  joinOptionsSchema,
  phrase,
  word,
  type ChatLine,
  type Notices,
  type Refusal,
} from '@tabletop-tanks/shared';
import { games } from '@tabletop-tanks/shared/games';
import { identify } from '../match/audience';
import { maySee } from '../match/chat';
import { Match } from '../match/match';
import type { Services } from '../services';
import { GuardedRoom } from './guarded-room';
import { Guest } from './guest';
import { answerRequest, isRequestType } from './requests';
import { syncTable, TableState } from './table-state';

/** The WebSocket close code for "service restart": the client should join again. */
export const CLOSE_AND_REJOIN = 1012;

/** Connects sockets to one Match. */
export abstract class MatchRoom extends GuardedRoom<TableState, Guest> {
  override state = new TableState();
  // Patches go out when something changes, not on a timer.
  override patchRate = 0;
  private match!: Match;

  /** Colyseus constructs rooms itself, so their services arrive through a subclass. */
  static using(services: Services): new () => MatchRoom {
    return class extends MatchRoom {
      protected readonly services = services;
    };
  }

  override async onCreate({ code }: { code: string }): Promise<void> {
    this.roomId = code;
    const match = await Match.load(this.services, code, {
      started: () => this.broadcast('snapshot', this.match.snapshot()),
      entryAdded: ({ seq, seat, by, events }) =>
        this.broadcast('entry', { seq, seat, by, events } satisfies Notices['entry']),
      said: (line) => this.passOn(line),
      tableChanged: () => this.publishTable(),
      superseded: () => void this.disconnect(CLOSE_AND_REJOIN),
    });
    if (!match) throw new Error('There is no match with this code.');
    this.match = match;
    this.listen();
    this.publishTable();
  }

  override onJoin(client: Client<Guest>, options: unknown): void {
    const guest = new Guest(
      client,
      this.match,
      identify(this.match.record, joinOptionsSchema.parse(options ?? {})),
    );
    client.userData = guest;
    this.match.arrive(guest.visitor);
    guest.notify('snapshot', this.match.snapshot());
  }

  override onLeave(client: Client<Guest>): void {
    if (client.userData) this.match.leave(client.userData.visitor);
  }

  override async onDispose(): Promise<void> {
    // A room whose match failed to load is disposed of too.
    await (this.match as Match | undefined)?.close();
  }

  protected onRequest(client: Client<Guest>, type: string, payload: unknown): void {
    const guest = client.userData;
    if (!guest) return;
    if (!isRequestType(type)) return this.sendRefusal(guest, '', phrase('unknown-message'));
    if (this.isOverRate(client)) return this.sendRefusal(guest, type, phrase('too-fast'));
    answerRequest(this.match, guest, type, payload)
      .then((answer) => {
        if (!answer.ok) this.sendRefusal(guest, type, answer.error);
      })
      .catch((error: unknown) =>
        this.services.log.error({ err: error, code: this.roomId, type }, 'A request failed'),
      );
  }

  private get guests(): Guest[] {
    return this.clients.flatMap(({ userData }) => userData ?? []);
  }

  private publishTable(): void {
    const table = this.match.table();
    if (table.spectators !== this.state.spectators) void this.setMetadata({ spectators: table.spectators });
    syncTable(this.state, table);
    this.broadcastPatch();
    this.autoDispose = !this.match.isBusy;
    for (const guest of this.guests) guest.update();
  }

  private passOn(line: ChatLine): void {
    for (const guest of this.guests) {
      if (maySee(this.match.record, guest.visitor, line)) guest.notify('said', line);
      if (guest.visitor.isHost) guest.update();
    }
  }

  private sendRefusal(guest: Guest, request: string, refusal: Refusal): void {
    const message = word(refusal, { ...coreCatalogue, ...games[this.match.record.game].catalogue });
    guest.notify('refusal', { request, ...refusal, message });
  }
}
