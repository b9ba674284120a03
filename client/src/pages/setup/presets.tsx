import { configureGame, unwrap, type AnyLoadout, type SeatKind } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Picture } from '../../kit/controls';
import type { GameView, QuickStart } from '../../kit/game-view';
import { t } from '../../text';

interface PresetsProps {
  readonly view: GameView;
  readonly isDisabled: boolean;
  readonly onStart: (preset: QuickStart<AnyLoadout>, opponent: SeatKind) => void;
}

export function Presets({ view, isDisabled, onStart }: PresetsProps): VNode | null {
  const presets = useMemo(
    () =>
      view.presets().map((preset) => ({
        preset,
        art: view.preview(unwrap(configureGame(view.module.rules, preset.request, 2))),
      })),
    [view],
  );
  if (presets.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('quick-start')}</h2>
      <div class="presets">
        {presets.map(({ preset, art }) => (
          <div key={preset.name} class="card stack tight" role="group" aria-label={preset.name}>
            <Picture art={art} pixels={520} />
            <h3>{preset.name}</h3>
            <small>{preset.note}</small>
            <div class="row wrap fill">
              <button class="primary" disabled={isDisabled} onClick={() => onStart(preset, 'normal')}>
                {t('play-bot')}
              </button>
              <button disabled={isDisabled} onClick={() => onStart(preset, 'human')}>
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
