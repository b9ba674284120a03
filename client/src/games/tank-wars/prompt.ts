import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies } from '@tabletop-tanks/shared/engine/seats';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import {
  attackRefusal,
  isCeasefire,
  legalAttacks,
} from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { blowsOf, diceAgainst } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { CLASSES } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { oddsOfBlow } from '@tabletop-tanks/shared/games/tank-wars/rules/odds';
import type { Attack, State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { sharesDamage } from '@tabletop-tanks/shared/games/tank-wars/rules/weapons';
import { say } from '../../text/translate';
import type { Prompt } from '../common/scene';
import { describeWeapons, nameOf, namesOf } from './describe';
import type { Orders } from './orders';
import { t } from './text';

export function statLine(state: State, tank: number): string {
  const { design, hitPoints } = at(state.tanks, tank);
  const { move, range, damage, armor, specialties } = design;
  const stats = t('stat-line', {
    name: nameOf(state, tank),
    design: t(design.class),
    hitPoints,
    full: CLASSES[design.class].hitPoints,
    move,
    range,
    damage,
    armor,
  });
  const card = `${[stats, ...specialties.map((specialty) => t(specialty))].join(', ')}.`;
  return sharesDamage(state.options, design) ? `${card} ${describeWeapons(state.options, design)}.` : card;
}

export function cardOfPointed({ state, pointed }: Orders): string | null {
  return pointed.value === null ? null : statLine(state, pointed.value);
}

function attackPrompt(state: State, attack: Attack, showsOdds: boolean): Prompt {
  const refusal = attackRefusal(state, attack);
  if (refusal) return { text: `${say(refusal, tankWarsCore)} ${statLine(state, attack.target)}` };
  const blows = blowsOf(state, attack);
  const direct = at(blows, 0);
  const { design, inSmoke } = at(state.tanks, attack.target);
  const caught = blows.slice(1).map(({ victim }) => victim);
  const sentences = [
    showsOdds
      ? t('aim-odds', { name: nameOf(state, attack.target), ...oddsOfBlow(state, direct) })
      : `${nameOf(state, attack.target)}:`,
    t('aim-dice', {
      dice: direct.dice,
      armor: design.armor,
      shield: diceAgainst(state, direct) - design.armor,
      smoke: inSmoke ? 'yes' : 'no',
    }),
    ...(caught.length > 0 ? [t('aim-blast', { names: namesOf(state, caught) })] : []),
  ];
  return {
    text: sentences.join(' '),
    isWarning: caught.some((tank) => !areEnemies(state, state.active, at(state.tanks, tank).seat)),
  };
}

export function promptFor(orders: Orders): Prompt {
  const [state, tank] = [orders.preview.value, orders.selected.value];
  const [attack, pointed] = [orders.attack.value, orders.pointed.value];
  const { route, isHeadingRefused } = orders.plan.value;
  if (attack) return attackPrompt(state, attack, orders.showsOdds);
  if (pointed !== null && pointed !== tank && !route) return { text: statLine(state, pointed) };
  if (tank === null) return { text: t('look-hint') };
  if (isHeadingRefused) return { text: t('no-heading'), isWarning: true };
  const targets = legalAttacks(state, tank).map(({ target }) => target);
  if (route)
    return {
      text: t('route-hint', {
        length: route.length,
        move: at(state.tanks, tank).design.move,
        targets: namesOf(state, targets) || 'none',
      }),
    };
  const options =
    targets.length > 0 ? (orders.canMove ? 'both' : 'attack') : orders.canMove ? 'move' : 'smoke';
  return {
    text: `${t('order-hint', { options })}${isCeasefire(state) ? ` ${t('ceasefire')}` : ''} ${statLine(state, tank)}`,
  };
}
