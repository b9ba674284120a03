import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Aimed, State, Struck } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { between } from '@tabletop-tanks/shared/geometry/point';
import { range, sum } from 'es-toolkit';
import type { VNode } from 'preact';
import type { Stage } from '../../board/stage';
import { useJustChanged } from '../../ui/controls';
import { Beside } from '../common/scene';
import { nameOf } from './describe';
import { footprintOf } from './footprint';
import { t } from './text';
import './tray.css';

/** These durations must match the animations in `tray.css`. */
export const TUMBLE_MS = 350;
export const CLASH_MS = 650;
/** How long the dice stay after the last roll. Longer without animation, since they then all appear at once. */
const SHOWN_MS = { animated: 2200, still: 4000 };

/** For each face, the cells of a 3 × 3 grid that have a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function verdictOf({ cause, result, hitPoints }: Struck): 'bounce' | 'disable' | 'wound' | 'kill' {
  if (result === 0) return 'bounce';
  return cause === 'emp' ? 'disable' : hitPoints === 0 ? 'kill' : 'wound';
}

function Dice({ kind, faces }: { kind: string; faces: readonly number[] }): VNode {
  return (
    <>
      {faces.map((face, index) => (
        <svg key={index} class={`die ${kind}`} viewBox="0 0 20 20">
          {at(PIPS, face - 1).map((pip) => (
            <circle key={pip} cx={5 + (pip % 3) * 5} cy={5 + Math.floor(pip / 3) * 5} r="2.1" />
          ))}
        </svg>
      ))}
    </>
  );
}

export function AccuracyRoll({ roll, needed }: Aimed): VNode {
  return (
    <p class="accuracy">
      <Dice kind="accuracy" faces={[roll]} />
      {t('tray-accuracy', { needed })}
    </p>
  );
}

function Clash({ blow }: { blow: Struck }): VNode {
  const shields = blow.shields.flatMap(({ dice }) => dice);
  const verdict = verdictOf(blow);
  return (
    <div class="clash">
      <div class="attack">
        <small>{t('damage')}</small>
        <b>{sum(blow.damage)}</b>
        <Dice kind="damage" faces={blow.damage} />
      </div>
      <div class="defence">
        <small>{t('armor')}</small>
        <b>{sum(blow.armor) + sum(shields)}</b>
        <Dice kind="armor" faces={blow.armor} />
        <Dice kind="shield" faces={shields} />
      </div>
      <strong class={`verdict-${verdict}`}>{t('verdict', { verdict, result: blow.result })}</strong>
    </div>
  );
}

interface TrayProps {
  readonly stage: Stage;
  readonly state: State;
  readonly throws: State['tray'];
  readonly isAnimated: boolean;
}

/** Briefly shows the latest attack's dice. Hidden from screen readers, since the move log has the same facts. */
export function Tray({ stage, state, throws, isAnimated }: TrayProps): VNode | null {
  const [aimed, ...rest] = throws;
  const isShown = useJustChanged(throws.at(-1), SHOWN_MS[isAnimated ? 'animated' : 'still']);
  if (!isShown || state.outcome || aimed?.type !== 'aimed') return null;
  const [direct, ...blasts] = rest.filter((event) => event.type === 'struck');
  const footprint = (tank: number) => footprintOf(at(state.tanks, tank), stage.projection.value.scale);
  const [target, shooter] = [footprint(aimed.target), footprint(aimed.tank)];
  const line = range(1, 5).map((step) => ({
    ...between(shooter, target, step / 5),
    radius: target.radius / 3,
  }));
  const victims = blasts.map(({ victim }) => victim);
  return (
    <Beside
      stage={stage}
      subject={[{ ...target, radius: target.radius * 2 }, shooter, ...line, ...victims.map(footprint)]}
      others={livingTanks(state).map(footprint)}
    >
      <div key={keyOf(aimed)} class="tray" aria-hidden="true">
        <AccuracyRoll {...aimed} />
        {direct ? (
          <Clash blow={direct} />
        ) : (
          <div class="clash">{!aimed.hit && <strong class="verdict-miss">{t('miss')}</strong>}</div>
        )}
        {blasts.slice(-3).map((blow) => (
          <p key={blow.victim} class="blast">
            {nameOf(state, blow.victim)}: {t('verdict', { verdict: verdictOf(blow), result: blow.result })}
          </p>
        ))}
      </div>
    </Beside>
  );
}

const keys = new WeakMap<Aimed, number>();
let lastKey = 0;

/** A distinct key for each attack, so that Preact recreates the dice and their animation restarts. */
function keyOf(aimed: Aimed): number {
  if (!keys.has(aimed)) keys.set(aimed, ++lastKey);
  return keys.get(aimed) ?? 0;
}
