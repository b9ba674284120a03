import type { VNode } from 'preact';
import { t } from '../../text';
import { clockInWords } from '../setup/clock-field';
import type { MatchProps } from './props';

export function Facts({ view, table, live }: MatchProps): VNode {
  const facts = [
    ...view.summary(live.options),
    ...(table.hints ? [t('hints-allowed')] : []),
    ...(table.resumed ? [t('resumed')] : []),
    ...(table.turnSeconds > 0 ? [clockInWords(table.turnSeconds)] : []),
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
