import { at, type Point } from '@tabletop-tanks/shared';
import {
  pencilBattle,
  quietRoundsLeft,
  type Intent,
  type State,
} from '@tabletop-tanks/shared/games/pencil-battle';
import type { VNode } from 'preact';
import { paintCanvas } from '../../art/canvas';
import { say } from '../../text/names';
import { download } from '../../ui/parts/download';
import type { Formation } from '../formation';
import type { SceneContext } from '../view';
import { battleArt } from './art/page';
import type { Flicker } from './flicker';
import { gripOf } from './input';
import { t } from './text';
import './style.css';

const COUNTDOWN_ROUNDS = 10;
const PICTURE_PIXELS_PER_MM = 10;

interface PanelProps {
  readonly context: SceneContext<State, Intent>;
  readonly flicker: Flicker;
  readonly formation: Formation<Point>;
}

export function Panel(props: PanelProps): VNode {
  const { context, flicker, formation } = props;
  const state = context.state.value;
  const names = context.names.value;
  const rounds = quietRoundsLeft(state);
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
      ) : flicker.tank !== null ? (
        <Flicking {...props} />
      ) : (
        waiting
      )}
      {rounds <= COUNTDOWN_ROUNDS ? (
        <small>
          <strong class="problem">{t('quiet-rounds', { rounds })}</strong>
        </small>
      ) : (
        <small class="keys">{t('keys')}</small>
      )}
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
  const { firstFault: fault } = formation;
  const tanks = formation.pieces.value;
  return (
    <>
      <p class={fault ? 'hint warning' : 'hint'} role="status">
        {fault
          ? t('place-fault', { cause: say(fault, pencilBattle) })
          : t('place-hint', { count: tanks.length })}
      </p>
      <div class="row fill">
        <button onClick={() => formation.reset()}>{t('suggest')}</button>
        <button
          class="primary"
          disabled={fault !== null}
          onClick={() => context.submit({ type: 'place', tanks })}
        >
          {t('place-done')}
        </button>
      </div>
    </>
  );
}

function flickHint({ flicker, context }: PanelProps): string {
  const { action, aim, state } = flicker;
  const toGo =
    state.options.pace === 'all' && state.again === null
      ? ` ${t('to-go', { count: flicker.tanks.value.length })}`
      : '';
  if (!action) return t('declare', { again: state.again === null ? 'no' : 'yes' }) + toGo;
  if (!aim) return t(gripOf(flicker, context.stage) ? 'pull-grip' : 'pull');
  if (aim.by === 'keys') return t('keyed', { ...aim });
  return aim.power === 0 ? t('shuffling') : t('pulling', { power: aim.power, action });
}

function Flicking(props: PanelProps): VNode {
  const { flicker } = props;
  const declaration = (action: 'move' | 'shoot'): VNode => (
    <button
      class={flicker.action ? '' : 'primary'}
      aria-pressed={flicker.action === action}
      disabled={action === 'move' && !flicker.mayMove}
      onClick={() => flicker.declare(action)}
    >
      {t(action)}
    </button>
  );
  return (
    <>
      <p class="hint" role="status">
        {flickHint(props)}
      </p>
      <div class="row fill">
        {declaration('move')}
        {declaration('shoot')}
        {flicker.aim?.by === 'keys' && (
          <button class="primary" onClick={() => flicker.flick()}>
            {t('flick')}
          </button>
        )}
      </div>
    </>
  );
}
