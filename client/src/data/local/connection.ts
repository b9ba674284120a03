import { signal } from '@preact/signals';
import { fail } from '@tabletop-tanks/shared/basics/result';
import type { Replay } from '@tabletop-tanks/shared/engine/log';
import type { ErrorBody } from '@tabletop-tanks/shared/protocol/http';
import type { RefusalNotice, Requests, RequestType } from '@tabletop-tanks/shared/protocol/messages';
import type { Refusal } from '@tabletop-tanks/shared/text/phrase';
import { phrase } from '@tabletop-tanks/shared/text/phrases';
import { proxy } from 'comlink';
import { noop } from 'es-toolkit';
import type { Reply } from '../net/api';
import type { Connection, ConnectionStatus, NoticeHandlers } from '../net/connection';
import { asError, startLocalServer } from './server';

/** A connection to a match that runs in this tab's worker. The last tab to open the match owns it. */
export class LocalConnection implements Connection {
  readonly isLocal = true;
  readonly status = signal<ConnectionStatus>('connecting');
  closeReason: ErrorBody['error'] | null = null;
  readonly serverProblem = signal(null);
  private readonly running = startLocalServer();
  private releaseLock = noop;
  private readonly ping = (): void => void this.send('ping', null);

  constructor(
    code: string,
    private readonly handlers: NoticeHandlers,
  ) {
    // The reply corrects the match clock after the device has slept.
    document.addEventListener('visibilitychange', this.ping);
    const held = new Promise<void>((resolve) => (this.releaseLock = resolve));
    navigator.locks
      .request(`match ${code}`, { steal: true }, () => held)
      .catch(() => this.giveUp(phrase('open-elsewhere')));
    this.running.server
      .join(
        code,
        proxy((type, notice) => this.take(type, notice)),
      )
      .then(
        (isFound) => isFound || this.giveUp(phrase('not-here')),
        () => this.giveUp(phrase('not-saved-here')),
      );
  }

  send<Type extends RequestType>(type: Type, request: Requests[Type]): boolean {
    if (this.status.peek() === 'online') void this.running.server.receive(type, request);
    return this.status.peek() === 'online';
  }

  async fetchReplay(): Reply<Replay> {
    const replay = await this.running.server.replay().catch(() => fail(phrase('not-here')));
    return replay.ok ? replay : fail(asError(replay.error));
  }

  /** A local match's seats belong to the device, so a change of player needs no rejoin. */
  rejoin(): Promise<void> {
    return Promise.resolve();
  }

  close(): void {
    document.removeEventListener('visibilitychange', this.ping);
    this.running.stop();
    this.releaseLock();
  }

  private take(type: string, notice: unknown): void {
    if (this.closeReason) return;
    this.status.value = 'online';
    const handlers: Partial<Record<string, (notice: never) => void>> = {
      ...this.handlers,
      refusal: (refusal: RefusalNotice) =>
        this.handlers.refusal(
          refusal.code === 'not-saved' ? { ...refusal, code: 'not-saved-here' } : refusal,
        ),
      failed: () => this.handlers.refusal({ request: '', message: '', ...phrase('not-saved-here') }),
      superseded: () => this.giveUp(phrase('not-here')),
    };
    handlers[type]?.(notice as never);
  }

  private giveUp(reason: Refusal): void {
    this.closeReason ??= asError(reason);
    this.close();
    this.status.value = 'gone';
  }
}
