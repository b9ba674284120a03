import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Aimed, State, Struck } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { sum } from 'es-toolkit';
import type { VNode } from 'preact';
import { PIPS } from './art/die';
import { nameOf, verdictOf } from './describe';
import { t } from './text';
import './tray.css';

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

function AccuracyRoll({ roll, needed }: Aimed): VNode {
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
      <div>
        <small>{t('damage')}</small>
        <b>{sum(blow.damage)}</b>
        <Dice kind="damage" faces={blow.damage} />
      </div>
      <div>
        <small>{t('armor')}</small>
        <b>{sum(blow.armor) + sum(shields)}</b>
        <Dice kind="armor" faces={blow.armor} />
        <Dice kind="shield" faces={shields} />
      </div>
      <strong>{t('verdict', { verdict, result: blow.result })}</strong>
    </div>
  );
}

/** The latest attack's dice. Hidden from screen readers, since the move log has the same facts. */
export function Tray({ state }: { state: State }): VNode | null {
  const [aimed, ...rest] = state.tray;
  if (aimed?.type !== 'aimed') return null;
  const [direct, ...blasts] = rest.filter((event) => event.type === 'struck');
  return (
    <div class="tray" aria-hidden="true">
      <AccuracyRoll {...aimed} />
      {direct && <Clash blow={direct} />}
      {!aimed.hit && <strong>{t('miss')}</strong>}
      {blasts.map((blow) => (
        <p key={blow.victim} class="blast">
          {nameOf(state, blow.victim)}: {t('verdict', { verdict: verdictOf(blow), result: blow.result })}
        </p>
      ))}
    </div>
  );
}
