import { parse, type Refusal, type Result } from '@tabletop-tanks/shared';
import { armySchema, checkArmy, type Army } from '@tabletop-tanks/shared/games/tank-wars';

const orDefault = (name: string): string | undefined => name.trim() || undefined;

/** Validates an army as the server will. Blank names get the default name. */
export function judgeDraft({ name, tanks }: Army, budget?: number): Result<Army, Refusal> {
  const army = parse(
    armySchema,
    { name: orDefault(name), tanks: tanks.map((design) => ({ ...design, name: orDefault(design.name) })) },
    'army',
  );
  return army.ok ? checkArmy(army.value, budget) : army;
}
