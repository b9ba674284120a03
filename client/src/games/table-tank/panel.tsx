import { at } from '@tabletop-tanks/shared/basics/lists';
import { tableTankCore } from '@tabletop-tanks/shared/games/table-tank/core';
import { DIRECTIONS, type Direction } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import {
  quietRoundsLeft,
  roundsToBoost,
  type Tank,
} from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t as common } from '../../text';
import { teamNames } from '../../text/names';
import { say } from '../../text/translate';
import { Icon, IconButton, Picture } from '../../ui/controls';
import { Footnote, PromptLine, quietWarning, type Prompt } from '../common/scene';
import type { Aids } from './aids';
import { barrelArt } from './art/barrel';
import { hasTarget, type Plan, type Planner } from './planner';
import './style.css';
import { t } from './text';

function promptFor(planner: Planner, names: readonly string[]): Prompt {
  const { state, route } = planner;
  const roll = { steps: state.steps, ice: state.steps > state.roll ? 'yes' : 'no' };
  const plan = planner.plan.value;
  if (!planner.isActive.value) return { text: t('their-roll', { ...roll, name: at(names, state.active) }) };
  if (plan)
    return plan.ok
      ? planPrompt(plan.value, state, names)
      : { text: say(plan.error, tableTankCore), isWarning: true };
  if (planner.isBoxedIn) return { text: t('boxed-in') };
  return {
    text:
      route.length > 0
        ? t('steps-left', { steps: state.steps - route.length })
        : t(planner.destinations.value.length > 0 ? 'pick-stop' : 'count-steps', roll),
  };
}

function planPrompt({ death, intent, shot, canFire }: Plan, state: State, names: readonly string[]): Prompt {
  const nameOf = ({ seat }: Tank): string => (seat === null ? t('npc') : at(names, seat));
  if (death) return { text: t(`fatal-${death.when}`, { name: nameOf(death.by) }), isWarning: true };
  if (shot.isFriendly) return { text: t('friend-ahead') };
  if (!canFire) return { text: t('no-range') };
  if (!intent.shoot)
    return { text: t(hasTarget(shot) ? 'could-hit' : shot.broken.length > 0 ? 'could-break' : 'pick-guard') };
  if (shot.victim) return { text: t('will-destroy', { name: nameOf(shot.victim) }) };
  if (shot.razed) return { text: t('will-raze', { name: teamNames(state, names, shot.razed.seat) }) };
  if (shot.broken.length === 0) return { text: t('will-miss') };
  return {
    text: t('will-break', { count: shot.broken.length, terrain: terrainAt(state.board, shot.end) ?? '' }),
  };
}

export function Panel({
  planner,
  aids,
  names,
}: {
  planner: Planner;
  aids: Aids;
  names: readonly string[];
}): VNode | null {
  const { state, legalPlan: plan } = planner;
  const barrel = useMemo(() => barrelArt(state.roll), [state.roll]);
  if (state.outcome) return null;
  const [prompt, risk] = [promptFor(planner, names), aids.ofPlan];
  const boost = roundsToBoost(state);
  const hasRisks = [...aids.byDestination.value.values()].some((chance) => chance > 0 && chance < 1);
  return (
    <div class="panel">
      {boost !== null && (
        <small class={boost === 1 ? 'round due' : 'round'} title={t('boost-words', { rounds: boost })}>
          {t('boost-in', { rounds: boost })}
        </small>
      )}
      <div class="row barrel-row">
        {!plan && <Picture art={barrel} pixels={152} label={t('rolled-label', { roll: state.roll })} />}
        <PromptLine
          {...prompt}
          text={risk === null ? prompt.text : `${t('plan-risk', { risk })} ${prompt.text}`}
        />
        {plan && <IconButton icon="undo" label={t('start-over')} onClick={() => planner.reset()} />}
      </div>
      {plan ? (
        <Finish planner={planner} plan={plan} riskOf={plan.mayTurn ? aids.byGuard.value : null} />
      ) : (
        <>
          {planner.isActive.value && <Steps planner={planner} />}
          <Footnote warning={quietWarning(quietRoundsLeft(state))}>
            {t(hasRisks ? 'risk-legend' : 'legend')}
          </Footnote>
        </>
      )}
    </div>
  );
}

interface CompassProps {
  readonly action: 'step' | 'arrive' | 'guard';
  readonly chosen?: Direction;
  readonly riskOf?: ((direction: Direction) => number) | null;
  readonly isAllowed: (direction: Direction) => boolean;
  readonly onPick: (direction: Direction) => void;
}

function Compass({ action, chosen, riskOf, isAllowed, onPick }: CompassProps): VNode {
  return (
    <div class="compass">
      <small>{t(action)}</small>
      {DIRECTIONS.map((direction) => (
        <span key={direction} class="bearing">
          <IconButton
            icon={direction}
            repeats={action === 'step'}
            label={t(`${action}-to`, { direction: t(direction) })}
            pressed={chosen && chosen === direction}
            disabled={!isAllowed(direction)}
            onClick={() => onPick(direction)}
          />
          {riskOf && DIRECTIONS.some(riskOf) && <b>{t('percent', { risk: riskOf(direction) })}</b>}
        </span>
      ))}
    </div>
  );
}

function Steps({ planner }: { planner: Planner }): VNode {
  return (
    <div class="row">
      <Compass
        action="step"
        isAllowed={(direction) => planner.canStep(direction)}
        onPick={(direction) => planner.step(direction)}
      />
      <button class="grow" data-repeats disabled={planner.route.length === 0} onClick={() => planner.undo()}>
        {common('undo')}
      </button>
    </div>
  );
}

function Finish({
  planner,
  plan,
  riskOf,
}: {
  planner: Planner;
  plan: Plan;
  riskOf: CompassProps['riskOf'];
}): VNode {
  const destinations = planner.destinationsAt(plan.tank.cell);
  const arrive = (direction: Direction): void =>
    destinations
      .filter(({ facing }) => facing === direction)
      .forEach((destination) => planner.choose(destination));
  return (
    <>
      <div class="row">
        <Compass
          action="arrive"
          chosen={plan.tank.facing}
          isAllowed={(direction) => destinations.some(({ facing }) => facing === direction)}
          onPick={arrive}
        />
        <button
          class="grow"
          aria-pressed={plan.intent.shoot}
          disabled={!plan.canFire}
          onClick={() => planner.toggleFire()}
        >
          <Icon name="target" />
          {t('fire')}
        </button>
      </div>
      <div class="row">
        <Compass
          action="guard"
          chosen={plan.intent.face ?? plan.tank.facing}
          riskOf={riskOf}
          isAllowed={() => plan.mayTurn}
          onPick={(direction) => planner.guard(direction)}
        />
        <button class={plan.death ? 'grow primary danger' : 'grow primary'} onClick={() => planner.confirm()}>
          {t(plan.death ? 'confirm-fatal' : 'confirm')}
        </button>
      </div>
    </>
  );
}
