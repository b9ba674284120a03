import type { AnyIntent, Game } from '@tabletop-tanks/shared/engine/game';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import type { Notices, Requests, RequestType } from '@tabletop-tanks/shared/protocol/messages';
import { unpackEntry, type Layouts } from '@tabletop-tanks/shared/protocol/packed';
import { pack, unpackMultiple } from 'msgpackr';
import { Client } from '../support/client';

type Message = { [Type in keyof Notices]: [type: Type, notice: Notices[Type]] }[keyof Notices];

/** The first byte of Colyseus's messages. */
const CODE = { join: 10, error: 11, data: 13 };
/** Like the real client, send a ping after this much silence, because pings are part of the load. */
const PING_AFTER_MS = 3000;

export class OurClient extends Client {
  #layouts: Layouts = {};
  #onPong?: () => void;
  readonly #silence = setTimeout(() => this.send('ping', null), PING_AFTER_MS);

  /** A spectator has no `seatRequest`. */
  constructor(
    url: string,
    private readonly rules: Game,
    private readonly seatRequest?: Requests['sit'],
  ) {
    super(url);
  }

  protected read(data: Buffer): void {
    this.#silence.refresh();
    if (data[0] === CODE.data) this.#hear(unpackMultiple(data.subarray(1)) as Message);
    else if (data[0] === CODE.error) throw new Error(`A join failed: ${data.subarray(1).toString()}`);
    else if (data[0] === CODE.join) {
      this.socket.send(Buffer.of(CODE.join));
      if (this.seatRequest) this.send('sit', this.seatRequest);
    }
  }

  act(intent: AnyIntent): void {
    this.send('act', { seq: this.seq, intent });
  }

  send<Type extends RequestType>(type: Type, payload: Requests[Type]): void {
    this.socket.send(Buffer.concat([Buffer.of(CODE.data), pack(type), pack(payload)]));
  }

  ping(): Promise<void> {
    this.send('ping', null);
    return new Promise((resolve) => (this.#onPong = resolve));
  }

  override close(): void {
    clearTimeout(this.#silence);
    super.close();
  }

  #hear([type, notice]: Message): void {
    if (type === 'pong') this.#onPong?.();
    if (type === 'layouts') this.#layouts = notice;
    if (type === 'packed') {
      const { seq, events } = unpackEntry(notice, this.#layouts);
      this.reach(seq, applyEvents(this.rules, this.state, events));
    } else if (type === 'snapshot' && notice.state) this.reach(notice.seq, notice.state);
    // Ignore a refused aim message, which can arrive just after the move that it previewed.
    else if (type === 'refusal' && notice.request !== 'aim')
      throw new Error(`The server refused: ${notice.message}`);
  }
}
