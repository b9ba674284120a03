import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Slot } from '@tabletop-tanks/shared/club/event/event';
import type { PairingView } from '@tabletop-tanks/shared/club/views';
import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { Icon } from '../../../ui/controls';
import { t } from '../text';
import { entrantName } from '../wording';
import { isOwnEntrant, type DrawnEvent } from './props';

export function liveCodeOf({ legs }: PairingView): string | undefined {
  return legs.find(({ verdict }) => verdict === null)?.code;
}

export function slotName(props: DrawnEvent, slot: Slot): string {
  return typeof slot === 'number' ? entrantName(props, slot) : t(`slot-${slot}`);
}

export function pairingTitle(props: DrawnEvent, { sides: [first, second] }: PairingView): string {
  return t('versus', { first: slotName(props, first), second: slotName(props, second) });
}

export function stateInWords(props: DrawnEvent, pairing: PairingView): string {
  const { decision, sides, score } = pairing;
  if (!decision) return t(liveCodeOf(pairing) ? 'state-live' : 'state-to-come');
  const { verdict, reason } = decision;
  if (typeof verdict !== 'number') return t(`verdict-${verdict}`);
  return t(`won-${reason}`, {
    name: slotName(props, sides[verdict]),
    score: `${Math.max(...score)}–${Math.min(...score)}`,
  });
}

/** A result that was not played out has a star. */
function markOf({ decision, score, legs }: PairingView, side: 0 | 1): string {
  if (decision && !['played', 'bye'].includes(decision.reason))
    return decision.verdict === side ? '✓*' : decision.verdict === 'draw' ? '=*' : '';
  return legs.some(({ verdict }) => verdict !== null) ? String(score[side]) : '';
}

export function PairingBox({ index, ...props }: DrawnEvent & { index: number }): VNode {
  const pairing = at(props.event.pairings, index);
  const [{ sides, decision }, { onOpen }] = [pairing, props];
  const live = liveCodeOf(pairing);
  const title = pairingTitle(props, pairing);
  const lines = ([0, 1] as const).map((side) => {
    const slot = sides[side];
    const hasLost = decision && decision.verdict !== side && decision.verdict !== 'draw';
    const look = [
      typeof slot !== 'number' || hasLost ? 'muted' : decision?.verdict === side && 'won',
      isOwnEntrant(props, slot) && 'own',
    ];
    return (
      <span key={side} class={['side-line', ...look].filter(Boolean).join(' ')}>
        <span class="name">{slot === 'unknown' ? ' ' : slotName(props, slot)}</span>
        <span>{markOf(pairing, side)}</span>
      </span>
    );
  });
  return (
    <div class={live ? 'pairing live' : 'pairing'}>
      {onOpen && sides.every((slot) => typeof slot === 'number') ? (
        <button onClick={() => onOpen(index)}>
          {lines}
          <span class="unseen">{stateInWords(props, pairing)}</span>
        </button>
      ) : (
        <div>{lines}</div>
      )}
      {onOpen && live && (
        <Link href={`/m/${live}`} aria-label={t('open-pairing', { pairing: title })}>
          <Icon name="eye" />
        </Link>
      )}
    </div>
  );
}

export function PairingList(props: DrawnEvent): VNode {
  const { pairings, format } = props.event;
  const rounds = format === 'league' ? [...new Set(pairings.map(({ round }) => round))] : [null];
  return (
    <details>
      <summary>{t('all-pairings')}</summary>
      <div class="stack">
        {rounds.map((round) => (
          <div key={round} class="stack tight">
            {round !== null && <h3>{t('round', { round })}</h3>}
            <div class="pairing-grid">
              {pairings.map(
                (pairing, index) =>
                  (round ?? pairing.round) === pairing.round && (
                    <PairingBox key={index} {...props} index={index} />
                  ),
              )}
            </div>
          </div>
        ))}
      </div>
    </details>
  );
}
