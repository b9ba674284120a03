import type { GameModule } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Step } from '../../playback/history';
import { t } from '../../text';
import { say, pastNames } from '../../text/names';
import { Emblem } from '../parts/emblem';
import { Icon } from '../parts/icon';
import type { MatchProps } from './props';

/** `seq` is the entry on screen: the words must not run ahead of the animation. */
type MovesProps = MatchProps & { readonly seq: number };

function inWords({ entry, before }: Step, module: GameModule, names: readonly string[]): string {
  let state = before;
  const sentences = entry.events.map((event) => {
    const phrase = module.describe(event, state, names);
    state = module.rules.apply(state, event);
    return phrase && say(phrase, module);
  });
  return sentences.filter(Boolean).join(' ');
}

function Move({ step, module, names }: { step: Step; module: GameModule; names: readonly string[] }): VNode {
  const text = useMemo(() => inWords(step, module, names), [step, module, names.join()]);
  return (
    <li value={step.entry.seq}>
      <Emblem seat={step.entry.seat} />
      <span>{text}</span>
    </li>
  );
}

export function MoveList({ session, view, table, seq }: MovesProps): VNode {
  const steps = session.history.steps.value.slice(0, seq);
  const names = pastNames(table.seats);
  if (steps.length === 0) return <p class="muted">{t('no-moves')}</p>;
  return (
    <ol class="moves" reversed>
      {steps.toReversed().map((step) => (
        <Move key={step.entry.seq} step={step} module={view.module} names={names} />
      ))}
    </ol>
  );
}

/** Stands in for the list where the screen is narrow. */
export function LastMove({ session, view, table, seq, onOpen }: MovesProps & { onOpen: () => void }): VNode {
  const step = session.history.steps.value[seq - 1];
  return (
    <button class="last-move" title={t('moves')} onClick={onOpen}>
      <Icon name="list" />
      <span>{step ? inWords(step, view.module, pastNames(table.seats)) : t('no-moves')}</span>
    </button>
  );
}
