// The game, preset and clock fields that the table, deal and event forms share.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { ROTATION } from '@tabletop-tanks/shared/club/requests';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { createMatchSchema } from '@tabletop-tanks/shared/protocol/http';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as z from 'zod';
import { Slot } from '../../../data/storage/slot';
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

/** A club tends to play what it played last week. */
const lastTerms = new Slot('club-terms', termsSchema);

function usePresets(game: GameId): (readonly [string, string])[] {
  const [names, setNames] = useState<{ game: GameId; presets: (readonly [string, string])[] } | null>(null);
  useEffect(() => {
    const load = async (): Promise<void> => {
      const presets = Object.entries((await loadView(game)).presets());
      setNames({ game, presets: presets.map(([id, { name }]) => [id, name] as const) });
    };
    load().catch(console.error);
  }, [game]);
  return names?.game === game ? names.presets : [];
}

export function useTerms({ mayRotate = false } = {}): { terms: Terms; fields: VNode } {
  const [terms, setTerms] = useState(() => {
    const last = lastTerms.read() ?? USUAL_TERMS;
    return isGameId(last.game) || (mayRotate && last.game === ROTATION)
      ? last
      : { ...USUAL_TERMS, clock: last.clock };
  });
  const change = (patch: Partial<Terms>): void => {
    setTerms({ ...terms, ...patch });
    lastTerms.write({ ...terms, ...patch });
  };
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
      <ClockField value={terms.clock} onChange={(clock) => change({ clock })} />
    </>
  );
  return { terms, fields };
}
