import { at } from '@tabletop-tanks/shared/basics/lists';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import { attackRefusal, smokeRefusal, weaponOf } from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { isPlacingTogether } from '@tabletop-tanks/shared/games/tank-wars/rules/placing';
import { isRetreating, retreatPenalty } from '@tabletop-tanks/shared/games/tank-wars/rules/retreat';
import {
  MAX_PIECES,
  type Attack,
  type Pose,
  type Types,
} from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { normalAngle } from '@tabletop-tanks/shared/geometry/point';
import type { VNode } from 'preact';
import { t as common } from '../../text';
import { say } from '../../text/translate';
import { ConfirmButton, Icon, IconButton } from '../../ui/controls';
import type { SceneContext } from '../common/game-view';
import { ActionRow, FormationButtons, MoveButton, PromptLine, type Formation } from '../common/scene';
import { fieldEffectOn } from './fields';
import type { Orders } from './orders';
import { cardOfPointed, promptFor } from './prompt';
import './style.css';
import { t } from './text';

const PLACING_TURN = 22.5;

interface PanelProps {
  readonly context: SceneContext<Types>;
  readonly orders: Orders;
  readonly formation: Formation<Pose>;
}

export function Panel(props: PanelProps): VNode | null {
  const { context, orders, formation } = props;
  const { state } = orders;
  if (state.outcome) return null;
  if (formation.seat.value !== null) return <Placing {...props} />;
  if (state.phase === 'placing')
    return (
      <PromptLine
        text={
          cardOfPointed(orders) ??
          (isPlacingTogether(state)
            ? t('all-place')
            : t('they-place', { name: at(context.names.value, state.active) }))
        }
      />
    );

  const { route, target } = orders.plan.value;
  const attack = target === undefined || fieldEffectOn(orders, target) ? null : orders.attack.value;
  return (
    <>
      <PromptLine
        {...(orders.isActive.value && target === undefined && isRetreating(orders.preview.value)
          ? { text: t('running', { points: retreatPenalty(state) }), isWarning: true }
          : promptFor(orders))}
      />
      {orders.isActive.value &&
        (attack && (!route || orders.chosenAttack) ? (
          <Aiming orders={orders} attack={attack} />
        ) : route ? (
          <Driving orders={orders} />
        ) : (
          <TurnButtons orders={orders} />
        ))}
    </>
  );
}

function Placing({ context, orders, formation }: PanelProps): VNode {
  const { firstRefusal: refusal } = formation;
  const tanks = formation.pieces.value;
  const hint = formation.isSealed
    ? 'place-sealed'
    : context.order?.value
      ? 'place-again'
      : isPlacingTogether(orders.state)
        ? 'place-secret'
        : 'place-hint';
  const turn = (degrees: number): void =>
    formation.change({
      heading: normalAngle(at(tanks, formation.selected.value % tanks.length).heading + degrees),
    });
  return (
    <>
      <PromptLine
        isWarning={refusal !== null}
        text={refusal ? say(refusal, tankWarsCore) : (cardOfPointed(orders) ?? t(hint))}
      />
      <FormationButtons formation={formation} onDone={() => context.submit({ type: 'place', tanks })}>
        <IconButton icon="turn-left" repeats label={t('turn-left')} onClick={() => turn(-PLACING_TURN)} />
        <IconButton icon="turn-right" repeats label={t('turn-right')} onClick={() => turn(PLACING_TURN)} />
      </FormationButtons>
    </>
  );
}

function TurnButtons({ orders }: { orders: Orders }): VNode {
  const { state } = orders;
  const selected = orders.selected.value;
  const unused = orders.unused.length;
  const question = {
    title: t('ask-end-turn'),
    text: t('end-turn-cost', { count: unused }),
    yes: t('really-end-turn'),
  };
  return (
    <ActionRow>
      {orders.yetToAct.value.length > 1 && (
        <button data-repeats onClick={() => orders.selectNext()}>
          {t('key-next')}
        </button>
      )}
      {selected !== null && !smokeRefusal(state, selected) && (
        <button onClick={() => orders.submit({ type: 'smoke', tank: selected })}>{t('lay-smoke')}</button>
      )}
      <ConfirmButton
        key={`${state.round} ${state.active}`}
        class={unused > 0 ? 'minor' : 'primary'}
        question={unused > 0 ? question : null}
        onConfirm={() => orders.submit({ type: 'end-turn' })}
      >
        {t('end-turn')}
      </ConfirmButton>
    </ActionRow>
  );
}

function Driving({ orders }: { orders: Orders }): VNode {
  const { route, fixed } = orders.plan.value;
  const mayAddWaypoint = route?.path !== fixed && (route?.path.length ?? 0) < MAX_PIECES;
  return (
    <ActionRow>
      <IconButton icon="close" label={common('cancel')} onClick={() => orders.cancel()} />
      <IconButton icon="turn-left" repeats label={t('turn-left')} onClick={() => orders.turnBy(-1)} />
      <IconButton icon="turn-right" repeats label={t('turn-right')} onClick={() => orders.turnBy(1)} />
      <IconButton
        icon="flag"
        label={t('waypoint')}
        disabled={!mayAddWaypoint}
        onClick={() => orders.addWaypoint()}
      />
      <MoveButton onClick={() => orders.confirm()}>{t('drive')}</MoveButton>
    </ActionRow>
  );
}

function Aiming({ orders, attack }: { orders: Orders; attack: Attack }): VNode {
  const state = orders.preview.value;
  const { rockets } = at(state.tanks, attack.tank);
  const isClose = weaponOf(at(state.tanks, attack.tank), attack) === 'close';
  const hasChoice = (['gun', 'close'] as const).every(
    (weapon) => !attackRefusal(state, { ...attack, weapon, rocket: false }),
  );
  return (
    <ActionRow>
      <IconButton icon="close" label={common('cancel')} onClick={() => orders.cancel()} />
      {hasChoice && (
        <button aria-pressed={isClose} onClick={() => orders.change({ weapon: isClose ? 'gun' : 'close' })}>
          {t('use-close')}
        </button>
      )}
      {rockets > 0 && attack.weapon === 'gun' && (
        <button
          class="rocket"
          aria-pressed={attack.rocket ?? false}
          onClick={() => orders.change({ rocket: !attack.rocket })}
        >
          <Icon name={attack.rocket ? 'tick' : 'plus'} />
          {t('use-rocket', { count: rockets })}
        </button>
      )}
      <MoveButton disabled={attackRefusal(state, attack) !== null} onClick={() => orders.confirm()}>
        {t(`${orders.plan.value.route ? 'drive-and-' : ''}${isClose ? 'strike' : 'fire'}`)}
      </MoveButton>
    </ActionRow>
  );
}
