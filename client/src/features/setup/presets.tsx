import { configureGame, unwrap, type SeatKind } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Picture } from '../../ui/controls';
import type { GameView } from '../../games/common/game-view';
import { t } from '../../text';

interface PresetsProps {
  readonly view: GameView;
  readonly isDisabled: boolean;
  readonly onStart: (preset: string, opponent: SeatKind) => void;
}

export function Presets({ view, isDisabled, onStart }: PresetsProps): VNode {
  const { rules } = view.module;
  const cards = useMemo(
    () =>
      Object.entries(view.presets()).map(([id, words]) => ({
        id,
        ...words,
        minutes: rules.presets[id]?.minutes ?? 0,
        art: view.preview(unwrap(configureGame(rules, {}, 2, id)), 2),
      })),
    [view],
  );
  return (
    <section class="stack">
      <h2>{t('quick-start')}</h2>
      <div class="presets">
        {cards.map(({ id, name, note, minutes, art }) => (
          <div key={id} class="card stack tight" role="group" aria-label={name}>
            <Picture art={art} pixels={520} />
            <span class="tag">{t('minutes', { minutes })}</span>
            <h3>{name}</h3>
            <small>{note}</small>
            <div class="row wrap fill">
              <button class="primary" disabled={isDisabled} onClick={() => onStart(id, 'normal')}>
                {t('play-bot')}
              </button>
              <button disabled={isDisabled} onClick={() => onStart(id, 'human')}>
                {t('play-friend')}
              </button>
            </div>
          </div>
        ))}
      </div>
      <h2>{t('own-setup')}</h2>
    </section>
  );
}
