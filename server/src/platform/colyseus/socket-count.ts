import { ServerError } from '@colyseus/core';
import { JOIN_PAST_LIMIT } from '@tabletop-tanks/shared/protocol/http';
import { formatPhrase, type Refusal } from '@tabletop-tanks/shared/text/phrase';
import { coreCatalogue, phrase } from '@tabletop-tanks/shared/text/phrases';
import type { Platform } from '../services';

/** Throw the result from `onJoin` to reject a socket that is over a limit. */
export function pastLimitError({ meter }: Platform, refusal: Refusal): ServerError {
  meter.countRefusal(refusal.code);
  return new ServerError(JOIN_PAST_LIMIT, formatPhrase(refusal, coreCatalogue));
}

/** Counts sockets per IP address, to enforce `SOCKETS_PER_ADDRESS`. Each kind of room has its own count. */
export class SocketCount {
  private readonly counts = new Map<string, number>();
  private readonly addresses = new WeakMap<object, string>();

  refusalFor({ settings: { SOCKETS_PER_ADDRESS: limit } }: Platform, address: string): Refusal | null {
    return (this.counts.get(address) ?? 0) >= limit ? phrase('too-many-sockets', { limit }) : null;
  }

  add(socket: object, address: string): void {
    this.counts.set(address, (this.counts.get(address) ?? 0) + 1);
    this.addresses.set(socket, address);
  }

  remove(socket: object): void {
    const address = this.addresses.get(socket);
    if (address === undefined) return;
    const left = (this.counts.get(address) ?? 0) - 1;
    if (left > 0) this.counts.set(address, left);
    else this.counts.delete(address);
  }
}
