import { at } from '@tabletop-tanks/shared/basics/lists';
import { pencilBattleCore } from '@tabletop-tanks/shared/games/pencil-battle/core';
import { PENCILS } from '@tabletop-tanks/shared/games/pencil-battle/rules/pencil';
import type { Action, State, Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import { quietRoundsLeft } from '@tabletop-tanks/shared/games/pencil-battle/rules/turns';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { lengthOf } from '@tabletop-tanks/shared/geometry/polyline';
import type { VNode } from 'preact';
import { t as common } from '../../text';
import { say } from '../../text/translate';
import { paintCanvas } from '../../ui/canvas';
import { download, Icon } from '../../ui/controls';
import type { SceneContext } from '../common/game-view';
import {
  ActionRow,
  FormationButtons,
  MoveButton,
  PromptLine,
  type Formation,
  type Orientation,
} from '../common/scene';
import { battleArt } from './art/page';
import { gripOf } from './input';
import type { FlickPlanner } from './planner';
import './style.css';
import { t } from './text';

const PICTURE_PIXELS_PER_MM = 10;

interface PanelProps {
  readonly context: SceneContext<Types>;
  readonly planner: FlickPlanner;
  readonly orientation: Orientation;
  readonly formation: Formation<Point>;
  /** Whether a flick is being animated. */
  readonly isFlying: boolean;
}

export function Panel(props: PanelProps): VNode {
  const { context, planner, formation } = props;
  const { outcome, phase, party } = context.state.value;
  if (outcome) return <></>;
  if (formation.seat.value !== null) return <Placing {...props} />;
  if (planner.tank !== null) return <Flicking {...props} />;
  if (party) return <></>;
  const prompt = t(phase === 'placing' ? 'they-place' : props.isFlying ? 'flying' : 'they-flick');
  return <PromptLine text={planner.lineUp.withInvitation(prompt)} />;
}

/** The pencil's figures and the last line's length, or the way to save the page once the match is over. */
export function Details({ context }: Pick<PanelProps, 'context'>): VNode {
  const state = context.state.value;
  if (state.outcome)
    return <button onClick={() => savePicture(state, context.names.value)}>{t('save-picture')}</button>;
  if (state.party)
    return (
      <div class="stack">
        <p>{t('party-points')}</p>
        <small>{t('pull-help')}</small>
        <small class="keys">{t('keys')}</small>
      </div>
    );
  const [pencil, last] = [at(state.pencils, state.active), state.marks.at(-1)];
  return (
    <div class="stack">
      <p>
        <strong>{t(pencil)}</strong> {t('pencil-note', PENCILS[pencil])}
      </p>
      {last && <p>{t('last-line', { length: lengthOf(last.line) })}</p>}
      {state.phase === 'fighting' && <p>{common('quiet-rounds', { rounds: quietRoundsLeft(state) })}</p>}
      <small>{t('pull-help')}</small>
      <small class="keys">{t('keys')}</small>
    </div>
  );
}

function savePicture(state: State, names: readonly string[]): void {
  const { box, paint } = battleArt(state, names);
  paintCanvas(box, PICTURE_PIXELS_PER_MM, paint).toBlob((picture) => {
    if (picture) download('pencil-battle.png', picture);
  });
}

function Placing({ context, formation }: PanelProps): VNode {
  const { firstRefusal: refusal } = formation;
  const tanks = formation.pieces.value;
  return (
    <>
      <PromptLine
        isWarning={refusal !== null}
        text={
          refusal
            ? t('place-fault', { cause: say(refusal, pencilBattleCore) })
            : t('place-hint', { count: tanks.length })
        }
      />
      <FormationButtons formation={formation} onDone={() => context.submit({ type: 'place', tanks })} />
    </>
  );
}

function flickPrompt({ planner, context, orientation }: PanelProps): string {
  const { action, aim, state } = planner;
  if (planner.mustDeclare) return t('declare-first');
  if (aim?.by === 'keys')
    return t('keyed', { ...aim, direction: orientation.toScreenBearing(aim.direction) });
  if (aim && action) return aim.power === 0 ? t('shuffling') : t('pulling', { power: aim.power, action });
  if (planner.order) return common('order-stands');
  if (state.party?.round === 1) return t('party-rule');
  const task = action ? t(gripOf(planner, context.stage) ? 'pull-grip' : 'pull', { action }) : t('declare');
  if (state.again !== null) return `${t('nicked')} ${task}`;
  if (!planner.mayMove && state.options.pace === 'one') return t('defending');
  return state.options.pace === 'all' ? `${task} ${t('to-go', { count: planner.tanks.value.length })}` : task;
}

export function Declarations({ planner }: Pick<PanelProps, 'planner'>): VNode {
  const declaration = (action: Action): VNode => (
    <button
      class={`declaration ${action}${planner.mustDeclare ? ' needed' : ''}`}
      aria-pressed={planner.action === action}
      onClick={() => planner.declare(action)}
    >
      <Icon name={action === 'move' ? 'arrows' : 'target'} />
      {t(action)}
    </button>
  );
  return (
    <>
      {planner.mayMove && declaration('move')}
      {declaration('shoot')}
    </>
  );
}

function Flicking(props: PanelProps): VNode {
  const { planner } = props;
  return (
    <>
      <PromptLine text={flickPrompt(props)} isWarning={planner.mustDeclare} />
      <ActionRow>
        <Declarations planner={planner} />
        {planner.aim?.by === 'keys' && <MoveButton onClick={() => planner.flick()}>{t('flick')}</MoveButton>}
      </ActionRow>
    </>
  );
}
