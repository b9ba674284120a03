import { hasHill } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import type { VNode } from 'preact';
import type { Aids } from './aids';
import { nameOf } from './describe';
import type { Orders } from './orders';
import { attackFacts, hillRule, routeFacts, statLine } from './prompt';
import { Roster } from './roster';
import { dangerInWords } from './screen-reader';
import { t } from './text';
import { Tray } from './tray';

/** The figures behind the board: the roster, the tanks' cards, the odds in full and the latest dice. */
export function Details({ orders, aids }: { orders: Orders; aids: Aids }): VNode {
  const { state } = orders;
  const [selected, attack] = [orders.selected.value, orders.attack.value];
  const other = attack?.target ?? orders.pointed.value;
  const danger = aids.ahead.value ?? aids.worst.value;
  const showReach = (tank: number): void => {
    orders.cancel();
    orders.select(tank);
  };
  const lines = [
    attack && attackFacts(orders.preview.value, attack, orders.showsOdds),
    routeFacts(orders),
    danger && dangerInWords(state, nameOf(state, danger.tank), danger),
    ...[...new Set([selected, other])].map((tank) => tank !== null && statLine(state, tank)),
    hasHill(state.options) && hillRule(state),
  ];
  return (
    <div class="stack tight wars-details">
      {state.phase === 'fighting' && !state.outcome && <Roster orders={orders} />}
      {lines.map((line, index) => line && <small key={index}>{line}</small>)}
      {aids.hasAids && orders.chosenAttack && other !== null && (
        <button onClick={() => showReach(other)}>{t('show-reach', { name: nameOf(state, other) })}</button>
      )}
      <Tray state={state} />
    </div>
  );
}
