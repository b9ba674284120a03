import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { range } from 'es-toolkit';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../text';
import './result-card.css';
import { sideColours } from './side-colours';

const CONFETTI = 18;

interface ResultCardProps {
  readonly title: ComponentChildren;
  /** The seat to cheer for, in its colours. */
  readonly cheered: Seat | null;
  /** Beside the title. */
  readonly tools?: ComponentChildren;
  /** Buttons for what to do next. */
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
}

/** How a match, a mission or a lesson ended. It stands beside the finished board. */
export function ResultCard({ title, cheered, tools, actions, children }: ResultCardProps): VNode {
  return (
    <section
      class={cheered === null ? 'ending' : 'ending cheering'}
      aria-label={t('ending')}
      style={sideColours(cheered)}
    >
      <header>
        {cheered !== null &&
          range(CONFETTI).map((piece) => (
            <i key={piece} style={{ '--piece': piece, '--lane': ((piece * 7) % CONFETTI) / CONFETTI }} />
          ))}
        {title}
        {tools}
      </header>
      <div class="ending-story" tabIndex={0}>
        {children}
      </div>
      <div class="row tight fill">{actions}</div>
    </section>
  );
}
