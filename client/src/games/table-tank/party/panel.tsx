import { at } from '@tabletop-tanks/shared/basics/lists';
import { hasCrate } from '@tabletop-tanks/shared/games/table-tank/rules/crates';
import type { Destination } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { makeCellName } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { VNode } from 'preact';
import { t as common } from '../../../text';
import { listOf } from '../../../text/translate';
import { IconButton } from '../../../ui/controls';
import { ActionRow, focusConfirmation, PromptLine, type Prompt } from '../../common/scene';
import { RouteSetting, Steps } from '../panel';
import { promptFor } from '../prompt';
import { t } from '../text';
import type { PartyPlanner } from './planner';

interface PanelProps {
  readonly planner: PartyPlanner;
  readonly names: readonly string[];
}

/** More names than this do not fit the prompt on a phone. */
const MOST_NAMES = 2;

/** What a stop offers: a crate, and the enemies that could end in its lane. */
function outlookOf({ planner, names }: PanelProps, stop: Pick<Destination, 'cell' | 'facing'>): string {
  const seats = planner.enemiesOn(planner.laneFrom(stop));
  if (hasCrate(planner.state, stop.cell)) return t('crate-plan');
  return seats.length > MOST_NAMES || seats.length === 0
    ? t('lane-count', { count: seats.length })
    : t('lane-names', { names: listOf(seats.map((seat) => at(names, seat))) });
}

function partyPrompt(props: PanelProps): Prompt {
  const { planner, names } = props;
  const { state, legalPlan, route } = planner;
  if (legalPlan)
    return { text: planner.isOrdered ? common('order-stands') : outlookOf(props, legalPlan.tank) };
  if (route.length > 0) return promptFor(planner, names);
  return { text: t('party-pick', { steps: state.steps }) };
}

export function PartyPanel(props: PanelProps): VNode {
  const { planner } = props;
  const plan = planner.legalPlan;
  if (!planner.isActive.value) return <></>;
  return (
    <>
      <PromptLine {...partyPrompt(props)} />
      {plan ? (
        <ActionRow>
          <IconButton icon="undo" label={t('start-over')} onClick={() => planner.reset()} />
          <RouteSetting planner={planner} plan={plan} caption={t('party-aim')} />
          <button class="primary" disabled={planner.isOrdered} onClick={() => planner.confirm()}>
            {t('confirm-shot')}
          </button>
        </ActionRow>
      ) : (
        <Steps planner={planner} />
      )}
    </>
  );
}

export function PartyDetails({ roll }: { roll: number }): VNode {
  return (
    <div class="stack tight">
      <p>{t('party-points')}</p>
      <small>{t('rolled-label', { roll })}</small>
      <small>{t('party-legend')}</small>
    </div>
  );
}

/** Lists every stop and facing as a button. */
export function OrdersForm(props: PanelProps): VNode {
  const { planner } = props;
  const choose = (destination: Destination): void => {
    planner.choose(destination);
    focusConfirmation();
  };
  return (
    <div class="row wrap tight" role="group" aria-label={t('stops')}>
      {planner.destinations.value.map((destination) => (
        <button key={destination.route.join()} onClick={() => choose(destination)}>
          {t('party-stop', {
            cell: makeCellName(destination.cell),
            facing: t(destination.facing),
            outlook: outlookOf(props, destination),
          })}
        </button>
      ))}
    </div>
  );
}
