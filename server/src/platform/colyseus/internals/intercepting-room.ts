// Colyseus has no hook that sees a message before it is decoded, and a malformed one can throw outside any `try`.
import { Room, type Client, type ClientPrivate } from '@colyseus/core';
import { checkFrame } from './frame-check';
import { StateSerializer } from './state-serializer';

export abstract class InterceptingRoom<State extends object, UserData> extends Room<
  State,
  unknown,
  UserData
> {
  /** Called for everything that a socket sends. `deliver` checks it, decodes it and runs its handler, and may throw. */
  protected abstract intercept(client: Client<UserData>, deliver: () => void): void;

  /** Colyseus calls this with its own serializer when a room's state is set. */
  override setSerializer(): void {
    super.setSerializer(new StateSerializer());
  }

  protected override _onMessage(client: Client<UserData> & ClientPrivate, buffer: Buffer): void {
    this.intercept(client, () => {
      checkFrame(buffer);
      super._onMessage(client, buffer);
    });
  }
}
