import { at } from '@tabletop-tanks/shared';
import {
  BUDGET,
  canWound,
  CLASSES,
  DOCTRINE_IDS,
  gunCount,
  has,
  oddsOf,
  PIRATE_TANK,
  ROCKET_DICE,
  shippedArmy,
  weaponDice,
  type Design,
  type Odds,
} from '@tabletop-tanks/shared/games/tank-wars';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../text';
import { shelf } from './shelf';

const SHIPPED = [
  ...new Set([PIRATE_TANK, ...DOCTRINE_IDS.flatMap((id) => shippedArmy(id, BUDGET.max).tanks)]),
];

function onUnhurt(target: Design, dice: number): Odds {
  const { hitOn, hitPoints } = CLASSES[target.class];
  return oddsOf({ needed: hitOn, dice, against: target.armor, hitPoints });
}

export function OddsTable({ design }: { design: Design }): VNode {
  const [chosen, setChosen] = useState('');
  const rivals = [{ id: 'shipped', tanks: SHIPPED }, ...shelf.items.value].flatMap(({ id, tanks }) =>
    tanks.map((tank, place) => ({ ...tank, key: `${id} ${place}` })),
  );
  const rival = rivals.find(({ key }) => key === chosen) ?? at(rivals, 0);
  const dice = weaponDice(design);
  const rows = [
    { id: 'gun', applies: gunCount(design) > 0, odds: onUnhurt(rival, dice) },
    { id: 'rocket', applies: has(design, 'rocket'), odds: onUnhurt(rival, dice + ROCKET_DICE) },
    { id: 'close', applies: has(design, 'close-combat-weapon'), odds: onUnhurt(rival, design.damage) },
    { id: 'emp', applies: has(design, 'emp'), odds: { ...onUnhurt(rival, dice), kill: 0, meanDamage: 0 } },
    { id: 'reply', applies: canWound(rival), odds: onUnhurt(design, rival.damage) },
  ] as const;
  return (
    <div class="stack tight">
      <label class="field">
        {t('odds')}
        <select value={rival.key} onChange={(event) => setChosen(event.currentTarget.value)}>
          {rivals.map(({ name, class: kind, key }) => (
            <option key={key} value={key}>
              {name} ({t(kind)})
            </option>
          ))}
        </select>
      </label>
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
    </div>
  );
}
