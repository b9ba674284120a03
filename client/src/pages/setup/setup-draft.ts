import { configureGame, createMatchSchema, SEAT_KINDS, type Game } from '@tabletop-tanks/shared';
import * as z from 'zod';
import { rememberedName } from '../../storage/credentials';
import { draftSlot, useDraft } from '../../storage/draft';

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
    clock: null,
    hints: false,
    aids: true,
    public: false,
    open: false,
  };
}

/** The form as it was left in this tab, unless the rules no longer take it. */
export function useSetupForm(rules: Game): readonly [SetupForm, (patch: Partial<SetupForm>) => void] {
  const draft = useDraft<SetupForm>(keyOf(rules), formSchema);
  const kept = draft.value;
  const form =
    kept && configureGame(rules, kept.request, kept.seats.length, kept.preset).ok ? kept : blankForm();
  return [form, (patch) => draft.write({ ...form, ...patch })];
}

/** The next match starts from a blank form, so that it is not public by a leftover tick. */
export function clearSetupForm(rules: Game): void {
  draftSlot(keyOf(rules), formSchema).clear();
}
