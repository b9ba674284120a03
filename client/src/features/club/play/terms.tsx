// The game, preset and clock fields that the table, deal and event forms share.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { ROTATION } from '@tabletop-tanks/shared/club/requests';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { PARTY, PARTY_PRESET } from '@tabletop-tanks/shared/engine/party';
import { createMatchSchema } from '@tabletop-tanks/shared/protocol/http';
import { isEqual } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as z from 'zod';
import { Slot } from '../../../data/storage/slot';
import { presetChoices } from '../../../games/common/presets';
import { gameIds, isGameId, loadView } from '../../../games/registry';
import { Select } from '../../../ui/controls';
import { ClockField } from '../../setup/clock-field';
import type { ClubProps } from '../props';
import { t } from '../text';
import { gameInWords } from '../wording';

const termsSchema = z.object({
  game: z.string(),
  preset: z.string(),
  clock: createMatchSchema.shape.clock.unwrap(),
});
type Terms = z.infer<typeof termsSchema>;

export type FormProps = ClubProps & { readonly onDone: () => void };

/** With a clock, one slow player cannot hold up an evening. */
const USUAL_TERMS: Terms = { game: at(gameIds, 0), preset: 'standard', clock: { secondsPerTurn: 120 } };
const IN_EVERY_GAME = ['standard', 'classic'];

const usualClock = (preset: string): Terms['clock'] =>
  preset === PARTY_PRESET ? { secondsPerTurn: PARTY.seconds } : USUAL_TERMS.clock;

/** A party starts from its own clock. Leaving it restores the usual one, unless another was chosen. */
function clockUnder(preset: string, before: Terms): Terms['clock'] {
  const isNewParty = preset === PARTY_PRESET && before.preset !== PARTY_PRESET;
  return isNewParty || isEqual(before.clock, usualClock(before.preset)) ? usualClock(preset) : before.clock;
}

/** A club tends to play what it played last week. */
const lastTerms = new Slot('club-terms', termsSchema);

function usePresets(game: GameId): (readonly [string, string])[] {
  const [names, setNames] = useState<{ game: GameId; presets: (readonly [string, string])[] } | null>(null);
  useEffect(() => {
    const load = async (): Promise<void> => {
      setNames({ game, presets: presetChoices(await loadView(game)) });
    };
    load().catch(console.error);
  }, [game]);
  return names?.game === game ? names.presets : [];
}

export function useTerms({ mayRotate = false } = {}): { terms: Terms; isParty: boolean; fields: VNode } {
  const [terms, setTerms] = useState(() => {
    const last = lastTerms.read() ?? USUAL_TERMS;
    return isGameId(last.game) || (mayRotate && last.game === ROTATION)
      ? last
      : { ...USUAL_TERMS, clock: last.clock };
  });
  const change = (patch: Partial<Terms>): void => {
    const changed = { ...terms, clock: clockUnder(patch.preset ?? terms.preset, terms), ...patch };
    setTerms(changed);
    lastTerms.write(changed);
  };
  const isParty = terms.preset === PARTY_PRESET;
  const isRotation = terms.game === ROTATION;
  const presets = usePresets(isRotation ? USUAL_TERMS.game : terms.game).filter(
    ([id]) => !isRotation || IN_EVERY_GAME.includes(id),
  );
  const games = mayRotate ? [...gameIds, ROTATION] : gameIds;
  const fields = (
    <>
      <Select
        label={t('game')}
        value={terms.game}
        choices={games.map((id) => [id, gameInWords(id)] as const)}
        onChange={(game) => change({ game, preset: USUAL_TERMS.preset })}
      />
      <Select
        label={t('rules')}
        value={terms.preset}
        choices={presets}
        onChange={(preset) => change({ preset })}
      />
      <ClockField value={terms.clock} isParty={isParty} onChange={(clock) => change({ clock })} />
    </>
  );
  return { terms, isParty, fields };
}
