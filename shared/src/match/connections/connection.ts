import type { Notices, Requests } from '../../protocol/messages';
import { SHOW } from '../../protocol/show';
import type { Answer } from '../life/request-queue';
import type { Match } from '../match';
import type { Visitor } from '../record';
import { ownSeatOf } from '../seats/doodles';
import { isHost, playersAmong } from '../seats/keys';
import { publicTenures } from '../seats/tenures';
import { isSpectator, joinRefusal, roleOf } from './audience';
import { teamChatSeats, teamSideOf } from './chat-access';

const SPECTATORS_LISTED = 50;

type Signal = 'point' | 'react' | 'draw';

/** The transport of one connection: a WebSocket, or a page in the same process. */
export interface Socket {
  send<Type extends keyof Notices>(type: Type, notice: Notices[Type]): void;
  /** Disconnects a visitor who is no longer allowed in. */
  expel(): void;
}

/** One visitor's connection. It remembers the notices that it has sent, to send only changes. */
export class Connection {
  private readonly lastSent = new Map<keyof Notices, string>();
  private isExpelled = false;
  private signalledAt: Partial<Record<Signal, number>> | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly match: Match,
    readonly visitor: Visitor,
  ) {}

  notify<Type extends keyof Notices>(type: Type, notice: Notices[Type]): void {
    if (!this.isExpelled) this.socket.send(type, notice);
  }

  /** A rate limit. A call that returns true counts towards it. */
  maySignalAgain(signal: Signal): boolean {
    const now = this.match.ports.time.now();
    if (now - (this.signalledAt?.[signal] ?? -Infinity) < SHOW.gapMs) return false;
    this.signalledAt = { ...this.signalledAt, [signal]: now };
    return true;
  }

  /** Sends whatever has changed for this visitor, or expels them. */
  update(): void {
    const { match, visitor } = this;
    const { record } = match;
    if (joinRefusal(record, visitor)) {
      this.isExpelled = true;
      this.socket.expel();
      return;
    }
    const team = teamChatSeats(record, visitor);
    const ownSeat = ownSeatOf(record, visitor);
    const role = {
      ...roleOf(record, visitor),
      id: visitor.id,
      ...(ownSeat !== undefined && { ownSeat }),
      ...(team.length > 0 && { team }),
    };
    const { seats } = role;
    this.sendIfChanged('you', role, () => {
      const [[player], seen] = [playersAmong(visitor.keys), record.seats[seats[0] ?? -1]?.seen];
      return {
        ...role,
        ...(player && { player }),
        ...(seen && { seen }),
        ...(visitor.label && { label: visitor.label }),
      };
    });
    const tenures = publicTenures(record);
    if (tenures.length > 0) this.sendIfChanged('tenures', tenures, () => tenures);
    const chatScope = seats.length > 0 && [record.phase === 'finished', teamSideOf(record, visitor)];
    this.sendIfChanged('chat', [chatScope, match.chat.deletions], () =>
      match.chat.visibleTo(record, visitor),
    );
    this.updateClock();
    this.updateOrders();
    if (!role.isHost) return;
    const others = [...match.attendance.visitors].filter(
      (other) => !isHost(record, other) && isSpectator(record, other),
    );
    const audience = [...new Map(others.map((other) => [other.id, other])).values()]
      .slice(0, SPECTATORS_LISTED)
      .map((other) => ({ id: other.id, name: match.chat.nameOf(other) }));
    this.sendIfChanged('audience', audience, () => audience);
  }

  updateClock(): void {
    const { record, timeLeft } = this.match;
    if (record.clock) this.sendIfChanged('clock', [record.clock, timeLeft === null], () => this.match.clock);
  }

  /** Sends a player their own orders. A match in turns never has this notice. */
  private updateOrders(): void {
    const { match, visitor } = this;
    if (!this.lastSent.has('orders') && (!match.takesOrders || isSpectator(match.record, visitor))) return;
    const orders = match.ordersOf(visitor);
    this.sendIfChanged('orders', [orders, match.record.seq], () => orders);
  }

  /** Runs an `act`. An order is acknowledged even if it repeats the stored one, and so changes nothing. */
  async act(request: Requests['act']): Promise<Answer> {
    const before = this.lastSent.get('orders');
    const answer = await this.match.act(this.visitor, request);
    const orders = this.match.ordersOf(this.visitor);
    if (answer.ok && orders.length > 0 && before === this.lastSent.get('orders'))
      this.notify('orders', orders);
    return answer;
  }

  /** Sends the notice if `basis`, which must hold everything that it depends on, has changed. */
  private sendIfChanged<Type extends keyof Notices>(
    type: Type,
    basis: unknown,
    notice: () => Notices[Type],
  ): void {
    const key = JSON.stringify(basis);
    if (this.lastSent.get(type) === key) return;
    this.lastSent.set(type, key);
    this.notify(type, notice());
  }
}
