import { at } from '@tabletop-tanks/shared/basics/lists';
import { DOCTRINE_IDS, PIRATE_TANK, shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { BUDGET } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { ROCKET_DICE, rollNeeded } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import {
  canWound,
  CLASSES,
  gunAttacks,
  gunCount,
  has,
  type Design,
} from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { oddsOf, type Odds } from '@tabletop-tanks/shared/games/tank-wars/rules/odds';
import { diceOf, type WeaponRule } from '@tabletop-tanks/shared/games/tank-wars/rules/weapons';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { thingName } from '../../../text/names';
import { ScrollingTable } from '../../../ui/controls';
import { t } from '../text';
import { shelf } from './shelf';

const SHIPPED = [
  ...new Set([PIRATE_TANK, ...DOCTRINE_IDS.flatMap((id) => shippedArmy(id, BUDGET.max).tanks)]),
];

export function OddsTable({ design, rule }: { design: Design; rule: WeaponRule }): VNode {
  const [chosen, setChosen] = useState('');
  const onUnhurt = (target: Design, dice: number): Odds =>
    oddsOf({
      needed: rollNeeded({ design: target, inSmoke: false }, rule),
      dice,
      against: target.armor,
      hitPoints: CLASSES[target.class].hitPoints,
    });
  const rivals = [{ id: 'shipped', tanks: SHIPPED }, ...shelf.items.value].flatMap(({ id, tanks }) =>
    tanks.map((tank, slot) => ({ ...tank, key: `${id} ${slot}` })),
  );
  const rival = rivals.find(({ key }) => key === chosen) ?? at(rivals, 0);
  const [first, last] = [diceOf(rule, design, 'gun'), diceOf(rule, design, 'gun', gunAttacks(design) - 1)];
  const strongest = diceOf(rule, rival, has(rival, 'close-combat-weapon') ? 'close-combat-weapon' : 'gun');
  const rows = [
    { id: 'gun', applies: gunCount(design) > 0, odds: onUnhurt(rival, first) },
    { id: 'second', applies: last !== first, odds: onUnhurt(rival, last) },
    { id: 'rocket', applies: has(design, 'rocket'), odds: onUnhurt(rival, first + ROCKET_DICE) },
    {
      id: 'close',
      applies: has(design, 'close-combat-weapon'),
      odds: onUnhurt(rival, diceOf(rule, design, 'close-combat-weapon')),
    },
    {
      id: 'emp',
      applies: has(design, 'emp'),
      odds: { ...onUnhurt(rival, diceOf(rule, design, 'emp')), kill: 0, meanDamage: 0 },
    },
    { id: 'reply', applies: canWound(rival), odds: onUnhurt(design, strongest) },
  ] as const;
  return (
    <div class="stack tight">
      <label class="field">
        {t('odds')}
        <select value={rival.key} onChange={(event) => setChosen(event.currentTarget.value)}>
          {rivals.map(({ name, class: kind, key }) => (
            <option key={key} value={key}>
              {thingName(name)} ({t(kind)})
            </option>
          ))}
        </select>
      </label>
      <ScrollingTable label={t('odds-table')}>
        <table class="odds">
          <thead>
            <tr>
              {(['attack', 'hit', 'damage', 'kill', 'mean'] as const).map((column) => (
                <th key={column}>{t(`odds-${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows
              .filter(({ applies }) => applies)
              .map(({ id, odds }) => (
                <tr key={id}>
                  <th scope="row">{t(`odds-${id}`)}</th>
                  {[odds.hit, odds.damage, odds.kill].map((chance, column) => (
                    <td key={column}>{t('percent', { chance })}</td>
                  ))}
                  <td>{t('mean', { mean: odds.meanDamage })}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </ScrollingTable>
    </div>
  );
}
