import { MOST_STARS, type Feat, type Mission } from '@tabletop-tanks/shared/solo/mission';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { Icon } from '../../ui/controls';
import { t } from './text';

const Star = ({ isEarned }: { isEarned: boolean }): VNode => (
  <span class={isEarned ? 'star earned' : 'star'}>
    <Icon name="star" />
  </span>
);

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={t('stars', { count, most: MOST_STARS })}>
      {range(MOST_STARS).map((index) => (
        <Star key={index} isEarned={index < count} />
      ))}
    </span>
  );
}

function objectiveInWords({ objective, turns }: Mission): string {
  const isOne = objective.type === 'destroy' && objective.piece !== undefined;
  return t(isOne ? 'objective-target' : `objective-${objective.type}`, { turns });
}

/** Lists the condition for each star. With `has`, shows which stars were earned. */
export function StarList({ mission, has }: { mission: Mission; has?: (feat: Feat) => boolean }): VNode {
  const rows = [
    { text: objectiveInWords(mission), isEarned: true },
    ...mission.feats.map((feat) => ({
      text: t(`feat-${feat.measure}`, { count: feat.count }),
      isEarned: has?.(feat) ?? true,
    })),
  ];
  return (
    <ul class="stack tight">
      {rows.map(({ text, isEarned }) => (
        <li key={text} class="row tight">
          <Star isEarned={isEarned} />
          <span class={isEarned ? undefined : 'muted'}>{text}</span>
          {!isEarned && <span class="unseen">{t('not-earned')}</span>}
        </li>
      ))}
    </ul>
  );
}
