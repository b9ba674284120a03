import { MAX_SEATS } from '@tabletop-tanks/shared/engine/seats';
import { range } from 'es-toolkit';
import type { ComponentChildren, VNode } from 'preact';
import { Emblem } from '../../games/common/emblem';
import { t } from '../../text';
import './party-card.css';

export type Opponents = 'bot' | 'friend';

interface PartyCardProps {
  readonly title: string;
  readonly isDisabled: boolean;
  readonly onStart: (against: Opponents) => void;
  /** Opens the full set-up form, on a page that has one. */
  readonly onCustomise?: () => void;
  /** Shown above the buttons. */
  readonly children?: ComponentChildren;
}

/** Starts a party in one click, on the home page and on a game's set-up page. */
export function PartyCard({ title, isDisabled, onStart, onCustomise, children }: PartyCardProps): VNode {
  return (
    <div class="card party-card" role="group" aria-label={title}>
      <div class="party-crowd">
        {range(MAX_SEATS).map((seat) => (
          <Emblem key={seat} seat={seat} />
        ))}
      </div>
      <div class="stack none party-words">
        <h2>{title}</h2>
        <small>{t('party-note', { max: MAX_SEATS })}</small>
      </div>
      <div class="stack tight party-actions">
        {children}
        <div class="row wrap fill">
          <button class="primary" disabled={isDisabled} onClick={() => onStart('friend')}>
            {t('party-friends')}
          </button>
          <button disabled={isDisabled} onClick={() => onStart('bot')}>
            {t('party-bots')}
          </button>
        </div>
        {onCustomise && (
          <button class="party-options" onClick={onCustomise}>
            {t('party-options')}
          </button>
        )}
      </div>
    </div>
  );
}
