import { at } from '@tabletop-tanks/shared/basics/lists';
import { pencilBattleCore } from '@tabletop-tanks/shared/games/pencil-battle/core';
import type { State, Types } from '@tabletop-tanks/shared/games/pencil-battle/rules/state';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import type { VNode } from 'preact';
import { say } from '../../text/translate';
import { paintCanvas } from '../../ui/canvas';
import { download } from '../../ui/controls';
import type { SceneContext } from '../common/game-view';
import { Footnote, FormationButtons, PromptLine, type Formation, type Orientation } from '../common/scene';
import { battleArt } from './art/page';
import { countdownOf } from './countdown';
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
}

export function Panel(props: PanelProps): VNode {
  const { context, planner, formation } = props;
  const state = context.state.value;
  const names = context.names.value;

  const waiting = (
    <p class="hint">
      {t(state.phase === 'placing' ? 'they-place' : 'they-flick', { name: at(names, state.active) })}
    </p>
  );
  if (state.outcome)
    return (
      <button class="pencil-panel" onClick={() => savePicture(state, names)}>
        {t('save-picture')}
      </button>
    );
  return (
    <div class="panel pencil-panel">
      {formation.seat.value !== null ? (
        <Placing {...props} />
      ) : planner.tank !== null ? (
        <Flicking {...props} />
      ) : (
        waiting
      )}
      <Footnote warning={countdownOf(state, names)}>
        <span class="keys">{t('keys')}</span>
      </Footnote>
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
  const toGo =
    state.options.pace === 'all' && state.again === null
      ? ` ${t('to-go', { count: planner.tanks.value.length })}`
      : '';
  if (!action)
    return (
      t(planner.mayMove ? 'declare' : 'declare-shot', { again: state.again === null ? 'no' : 'yes' }) + toGo
    );
  if (!aim) return t(gripOf(planner, context.stage) ? 'pull-grip' : 'pull');
  if (aim.by === 'keys') return t('keyed', { ...aim, direction: orientation.toScreenBearing(aim.direction) });
  return aim.power === 0 ? t('shuffling') : t('pulling', { power: aim.power, action });
}

function Flicking(props: PanelProps): VNode {
  const { planner } = props;
  const declaration = (action: 'move' | 'shoot'): VNode => (
    <button
      class={planner.action ? '' : 'primary'}
      aria-pressed={planner.action === action}
      onClick={() => planner.declare(action)}
    >
      {t(action)}
    </button>
  );
  return (
    <>
      <PromptLine text={flickPrompt(props)} />
      <div class="row fill">
        {planner.mayMove && declaration('move')}
        {declaration('shoot')}
        {planner.aim?.by === 'keys' && (
          <button class="primary" onClick={() => planner.flick()}>
            {t('flick')}
          </button>
        )}
      </div>
    </>
  );
}
