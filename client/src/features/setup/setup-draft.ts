import { patchAt } from '@tabletop-tanks/shared/basics/lists';
import type { Game } from '@tabletop-tanks/shared/engine/game';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { createMatchSchema } from '@tabletop-tanks/shared/protocol/http';
import { SEAT_KINDS } from '@tabletop-tanks/shared/protocol/room-state';
import * as z from 'zod';
import { rememberedName } from '../../data/storage/credentials';
import { draftSlot, useDraft } from '../../data/storage/slot';

const formSchema = z.object({
  seats: z.array(z.object({ kind: z.enum(['here', ...SEAT_KINDS]), name: z.string() })).readonly(),
  preset: z.string().default('standard'),
  request: z.record(z.string(), z.unknown()),
  clock: createMatchSchema.shape.clock,
  hints: z.boolean(),
  aids: z.boolean().default(true),
  public: z.boolean(),
  open: z.boolean(),
});
export type SetupForm = Readonly<z.infer<typeof formSchema>>;

/** `ownName` is the name that the form offered when it was last changed. */
const draftSchema = formSchema.extend({ ownName: z.string().optional() });
type Draft = z.infer<typeof draftSchema>;

const keyOf = ({ id }: Game): string => `setup:${id}`;

function blankForm(): SetupForm {
  const seats = [
    { kind: 'here', name: rememberedName.read() ?? '' },
    { kind: 'human', name: '' },
  ] as const;
  return {
    seats,
    preset: 'standard',
    request: {},
    hints: false,
    aids: true,
    public: false,
    open: false,
  };
}

/** A player who has been renamed since the form was filled in sits down under their new name. */
function withOwnName({ ownName, ...form }: Draft, name: string): SetupForm {
  const own = form.seats.findIndex((seat) => seat.kind === 'here' && seat.name === ownName);
  return own < 0 || ownName === name ? form : { ...form, seats: patchAt(form.seats, own, { name }) };
}

/** Restores this tab's saved form, unless its options are no longer valid. */
export function useSetupForm(
  rules: Game,
): readonly [form: SetupForm, fill: (patch: Partial<SetupForm>) => void, isStarted: boolean] {
  const draft = useDraft<Draft>(keyOf(rules), draftSchema);
  const kept = draft.value;
  const ownName = rememberedName.value ?? '';
  const form =
    kept && configureGame(rules, kept.request, kept.seats.length, kept.preset).ok
      ? withOwnName(kept, ownName)
      : blankForm();
  return [form, (patch) => draft.write({ ...form, ...patch, ownName }), Boolean(kept)];
}

/** Resets the form, so that the next match is not made public by a leftover checkbox. */
export function clearSetupForm(rules: Game): void {
  draftSlot(keyOf(rules), formSchema).clear();
}
