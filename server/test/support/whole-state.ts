import { ClientState } from '@colyseus/core';
import { Reflection } from '@colyseus/schema';
import { StateSerializer } from '../../src/platform/colyseus/internals/state-serializer';

/** A client in memory that has received the full state, and decodes whatever it is sent. */
function join(serializer, view) {
  const decoder = Reflection.decode(serializer.handshake());
  const client = {
    state: ClientState.JOINED,
    view,
    raw: (bytes) => decoder.decode(bytes, { offset: 1 }),
    leave: () => {
      throw new Error('The state is too large to send');
    },
    read: () => decoder.state.toJSON(),
  };
  client.raw(serializer.getFullState(client));
  return client;
}

/**
 * Applies each change to a Schema state in turn. After each, checks that both a client that got the patch and a new client
 * that got the full state have all of it. For a state with view-only fields, pass a view that sees them all.
 */
export function expectStateToArriveWhole(state, changes: (() => void)[], view?) {
  const serializer = new StateSerializer();
  serializer.reset(state);
  serializer.applyPatches([]);
  const follower = join(serializer, view);
  for (const change of changes) {
    change();
    expect(serializer.applyPatches([follower])).toBe(true);
    expect(follower.read()).toEqual(state.toJSON());
    expect(join(serializer, view).read()).toEqual(state.toJSON());
  }
}
