import type { AnyOptions } from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Emblem } from '../../games/common/emblem';
import type { GameView, Handicap, SetupProps } from '../../games/common/game-view';
import { t } from '../../text';
import { Stepper, Toggle } from '../../ui/controls';

const isUnusual = ({ value, usual }: Pick<Handicap, 'value' | 'usual'>): boolean => value !== usual;

/** Empty for a seat with no handicap. */
export function handicapInWords(view: GameView, options: AnyOptions, seat: Seat): string {
  if (options.party) return '';
  return view
    .handicaps(options, seat)
    .filter(isUnusual)
    .map(({ label, value, usual }) =>
      typeof value === 'number' ? t('handicap', { label, value, usual }) : label,
    )
    .join(' · ');
}

export function HandicapFields({
  view,
  options,
  seatCount,
  change,
}: SetupProps<AnyOptions> & { view: GameView }): VNode {
  const bySeat = range(seatCount).map((seat) => view.handicaps(options, seat));
  const [startsOpen] = useState(bySeat.flat().some(isUnusual));
  const set = (changed: Handicap, value: number | boolean): void => {
    const handicaps = bySeat.map((fields) => {
      const unusual = fields.map((each) => (each === changed ? { ...each, value } : each)).filter(isUnusual);
      return unusual.length > 0 ? Object.fromEntries(unusual.map((each) => [each.field, each.value])) : null;
    });
    change({ handicaps: handicaps.some(Boolean) ? handicaps : undefined });
  };
  return (
    <details open={startsOpen}>
      <summary>{t('handicaps')}</summary>
      <div class="stack">
        <small>{t('handicaps-help')}</small>
        {bySeat.map((fields, seat) => (
          <div key={seat} class="row" role="group" aria-label={t('handicap-of', { number: seat + 1 })}>
            <Emblem seat={seat} />
            <div class="stack tight grow">
              {fields.map((handicap) =>
                'min' in handicap ? (
                  <Stepper key={handicap.field} {...handicap} onChange={(value) => set(handicap, value)} />
                ) : (
                  <Toggle key={handicap.field} {...handicap} onChange={(value) => set(handicap, value)} />
                ),
              )}
            </div>
          </div>
        ))}
      </div>
    </details>
  );
}
