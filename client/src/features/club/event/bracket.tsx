import { at } from '@tabletop-tanks/shared/basics/lists';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../text';
import { PairingBox } from './pairing-box';
import { isOwnEntrant, type DrawnEvent } from './props';

export function Bracket({ firstRound = 1, ...props }: DrawnEvent & { firstRound?: number }): VNode {
  const { pairings } = props.event;
  const last = at(pairings, pairings.length - 1).round;
  const open = pairings.filter(({ decision }) => !decision);
  const current =
    (open.find(({ sides }) => sides.some((side) => isOwnEntrant(props, side))) ?? open[0])?.round ?? last;
  const frame = useRef<HTMLDivElement>(null);
  // A phone has room for two rounds, so scroll to the current round and the one before it.
  useLayoutEffect(() => {
    const column = frame.current?.children[current - firstRound];
    if (frame.current && column instanceof HTMLElement)
      frame.current.scrollLeft = column.offsetLeft - column.offsetWidth;
  }, [current]);
  return (
    <div ref={frame} class="bracket" role="group" tabIndex={0} aria-label={t('bracket')}>
      {range(firstRound, last + 1).map((round) => (
        <div key={round} class="bracket-round">
          <h3>{t('knockout-round', { left: last - round, round })}</h3>
          <ol>
            {pairings.map(
              (pairing, index) =>
                pairing.round === round && (
                  <li key={index}>
                    <PairingBox {...props} index={index} />
                  </li>
                ),
            )}
          </ol>
        </div>
      ))}
    </div>
  );
}
