import { MAX_SEATS } from '@tabletop-tanks/shared/engine/seats';
import { MAX_NAME_LENGTH } from '@tabletop-tanks/shared/text/names';
import { mapValues, range } from 'es-toolkit';
import { RoomSchema } from '../src/match/room/room-schema';
import { assignState } from '../src/platform/colyseus/assign-state';
import { expectStateToArriveWhole } from './support/whole-state';

/** Sets every field of a Schema class. `letter` fills each string, and `variant` tells two such states apart. */
function fieldsAtLimit(schemaClass, letter, variant) {
  const values = {
    // Twice what a name may hold, since its limit counts a four-byte character as two.
    string: letter.repeat(MAX_NAME_LENGTH),
    boolean: variant === 0,
    uint8: 2 ** 8 - 1 - variant,
    uint32: 2 ** 32 - 1 - variant,
  };
  const fields = Object.values(schemaClass[Symbol.metadata]).map((field) => [field.name, field.type]);
  return mapValues(Object.fromEntries(fields), (type) => {
    if (type.array) return range(MAX_SEATS).map(() => fieldsAtLimit(type.array, letter, variant));
    expect(values).toHaveProperty(type);
    return values[type];
  });
}

test('a match room’s state arrives whole at its limits, and so does a patch that changes every field', () => {
  const state = new RoomSchema();
  const versions = ['🙂', '🙃'].map((letter, variant) => fieldsAtLimit(RoomSchema, letter, variant));
  expectStateToArriveWhole(
    state,
    versions.map((version) => () => assignState(state, version)),
  );
  expect(state.toJSON()).toEqual(versions[1]);
  expect(state.seats).toHaveLength(MAX_SEATS);
});
