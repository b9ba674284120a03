import { at } from '@tabletop-tanks/shared/basics/lists';
import { DIRECTIONS } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { quietRoundsLeft, roundsToBoost } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import type { VNode } from 'preact';
import { t as common } from '../../text';
import { listOf } from '../../text/translate';
import { Icon, IconButton } from '../../ui/controls';
import type { IconName } from '../../ui/controls/icon';
import { ActionRow, MoveButton, PromptLine, quietWarning, type LineUp } from '../common/scene';
import type { Aids } from './aids';
import type { Peeks } from './peeks';
import type { Plan, Planner } from './planner';
import { promptFor } from './prompt';
import './style.css';
import { t } from './text';

interface PanelProps {
  readonly planner: Planner;
  readonly aids: Aids;
}

export function Panel({
  planner,
  aids,
  lineUp,
  names,
}: PanelProps & { lineUp: LineUp; names: readonly string[] }): VNode | null {
  const { state, legalPlan: plan } = planner;
  if (state.outcome) return null;
  const [prompt, risk] = [promptFor(planner, names), aids.ofPlan];
  return (
    <>
      <PromptLine
        {...prompt}
        text={
          risk === null
            ? lineUp.withInvitation(prompt.text)
            : t('prompt-with-risk', { prompt: prompt.text, risk })
        }
      />
      {plan ? (
        <Finish planner={planner} plan={plan} />
      ) : (
        planner.isActive.value && <Steps planner={planner} />
      )}
    </>
  );
}

export function Steps({ planner }: { planner: Planner }): VNode {
  return (
    <ActionRow>
      {(['west', 'north', 'south', 'east'] as const).map((direction) => (
        <IconButton
          key={direction}
          icon={direction}
          repeats
          label={t('step-to', { direction: t(direction) })}
          disabled={!planner.canStep(direction)}
          onClick={() => planner.step(direction)}
        />
      ))}
      <button data-repeats disabled={planner.route.length === 0} onClick={() => planner.undo()}>
        {common('undo')}
      </button>
      <PeekButton peeks={planner.peeks} />
    </ActionRow>
  );
}

interface SettingProps {
  readonly icon: IconName;
  readonly caption: string;
  readonly label?: string;
  readonly pressed?: boolean;
  /** Left out where the row has no room for it. */
  readonly isExtra?: boolean;
  readonly disabled: boolean;
  readonly onClick: () => void;
}

/** A square button that shows one choice of the plan, and changes it to the next when it is pressed. */
function Setting({
  icon,
  caption,
  label = caption,
  pressed,
  isExtra,
  disabled,
  onClick,
}: SettingProps): VNode {
  return (
    <button
      class={isExtra ? 'square captioned extra' : 'square captioned'}
      data-repeats
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
      {caption}
    </button>
  );
}

function PeekButton({ peeks, isExtra }: { peeks: Peeks; isExtra?: boolean }): VNode | null {
  const left = peeks.left.value;
  return left === null ? null : (
    <Setting
      icon="eye"
      isExtra={isExtra}
      caption={t('peek', { left })}
      label={t('peek-label', { left })}
      pressed={peeks.showsRisks.value}
      disabled={left === 0 && !peeks.showsRisks.value}
      onClick={() => peeks.peek()}
    />
  );
}

function confirmLabel({ death, intent }: Plan, isBoxedIn: boolean): string {
  if (death) return t('confirm-fatal');
  if (isBoxedIn) return t('confirm');
  return t(intent.shoot ? 'confirm-shot' : 'confirm-drive');
}

/** Shows the facing that the tank arrives with, and picks the next. */
export function RouteSetting({
  planner,
  plan: { tank },
  caption,
}: {
  planner: Planner;
  plan: Plan;
  caption: string;
}): VNode {
  return (
    <Setting
      icon={tank.facing}
      caption={caption}
      label={t('arrive-to', { caption, direction: t(tank.facing) })}
      disabled={planner.destinationsAt(tank.cell).length < 2}
      onClick={() => planner.arriveOtherwise()}
    />
  );
}

function Finish({ planner, plan }: { planner: Planner; plan: Plan }): VNode {
  const guard = plan.intent.face ?? plan.tank.facing;
  return (
    <ActionRow>
      <IconButton icon="undo" label={t('start-over')} onClick={() => planner.reset()} />
      <RouteSetting planner={planner} plan={plan} caption={t('arrive')} />
      <Setting
        icon="target"
        caption={t('fire')}
        pressed={plan.intent.shoot}
        disabled={!plan.canFire}
        onClick={() => planner.toggleFire()}
      />
      <Setting
        icon={guard}
        caption={t('guard')}
        label={t('guard-to', { direction: t(guard) })}
        disabled={!plan.mayTurn}
        onClick={() => planner.guard(at(DIRECTIONS, (DIRECTIONS.indexOf(guard) + 1) % DIRECTIONS.length))}
      />
      {planner.peeks.canPeek && !plan.death && <PeekButton peeks={planner.peeks} isExtra />}
      <MoveButton isDanger={plan.death !== null} onClick={() => planner.confirm()}>
        {confirmLabel(plan, planner.isBoxedIn)}
      </MoveButton>
    </ActionRow>
  );
}

export function Details({ planner: { state, legalPlan, peeks }, aids }: PanelProps): VNode | null {
  if (state.outcome) return null;
  const [rounds, riskOf] = [roundsToBoost(state), legalPlan?.mayTurn ? aids.byGuard.value : null];
  const risks = riskOf && DIRECTIONS.map((way) => `${t(way)} ${t('percent', { risk: riskOf(way) })}`);
  return (
    <div class="stack tight">
      <small>{t('rolled-label', { roll: state.roll })}</small>
      {risks && <small>{t('guard-risks', { risks: listOf(risks) })}</small>}
      {rounds !== null && <small>{t('boost-words', { rounds })}</small>}
      <small>{t('legend')}</small>
      {peeks.canPeek && <small>{t('peek-legend')}</small>}
      {peeks.showsRisks.value && aids.stops.value.length > 0 && <small>{t('risk-legend')}</small>}
    </div>
  );
}

export function noticesOf(state: State): string[] {
  if (state.outcome) return [];
  const warning = quietWarning(quietRoundsLeft(state));
  return [...(warning ? [warning] : []), ...(roundsToBoost(state) === 1 ? [t('boost-next')] : [])];
}
