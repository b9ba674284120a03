import type { VNode } from 'preact';
import { t } from '../../text';
import { clockInWords } from '../setup/clock-field';
import type { MatchProps } from './props';

export function Facts({ view, room, live }: MatchProps): VNode {
  const facts = [
    ...view.summary(live.options),
    ...(room.hints ? [t('hints-allowed')] : []),
    ...(room.aids ? [] : [t('no-aids')]),
    ...(room.resumed ? [t('resumed')] : []),
    ...(room.turnSeconds > 0 ? [clockInWords(room.turnSeconds)] : []),
  ];
  return (
    <ul class="row wrap tight">
      {facts.map((fact) => (
        <li key={fact} class="tag">
          {fact}
        </li>
      ))}
    </ul>
  );
}
