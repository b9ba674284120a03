import { at } from '@tabletop-tanks/shared/basics/lists';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import type { VNode } from 'preact';
import { t as common } from '../../../text';
import { ActionRow, PromptLine } from '../../common/scene';
import { statLine } from '../prompt';
import { t } from '../text';
import type { OrderPlanner } from './planner';

function promptFor(planner: OrderPlanner): string {
  const { target } = planner;
  if (planner.isIn) return common('order-stands');
  if (target === null) return t(planner.route.value ? 'party-pick-target' : 'party-rule');
  const odds = planner.oddsAgainst(target);
  return [planner.route.value ? '' : t('party-pick-ground'), odds ? t('party-odds', { ...odds }) : '']
    .join(' ')
    .trim();
}

export function Panel({ planner }: { planner: OrderPlanner }): VNode | null {
  if (planner.seat === null) return null;
  const [drives, aims] = [planner.route.value !== null, planner.target !== null];
  const stay = (): void => {
    planner.change({ path: undefined });
    planner.sendIfComplete();
  };
  return (
    <>
      <PromptLine text={promptFor(planner)} />
      <ActionRow>
        {drives && (
          <button class={planner.isIn ? undefined : 'minor'} onClick={stay}>
            {t('party-stay')}
          </button>
        )}
        {!planner.isIn && (
          <button class={planner.isStarted ? 'primary' : undefined} onClick={() => planner.send()}>
            {t('party-send', { drives: drives ? 'yes' : 'no', aims: aims ? 'yes' : 'no' })}
          </button>
        )}
      </ActionRow>
    </>
  );
}

/** How to score, and the cards of the player's tank and its target. Someone who is not planning sees every card. */
export function Details({ planner, names }: { planner: OrderPlanner; names: readonly string[] }): VNode {
  const { state, seat, target } = planner;
  const tanks = livingTanks(state).filter((tank) => seat === null || tank === seat || tank === target);
  return (
    <div class="stack tight">
      <p>{t('party-points')}</p>
      <small>{t('party-fallback')}</small>
      {tanks.map((tank) => (
        <small key={tank}>
          <bdi>{at(names, tank)}</bdi> · {statLine(state, tank)}
        </small>
      ))}
    </div>
  );
}
