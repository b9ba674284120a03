import { at } from '@tabletop-tanks/shared/basics/lists';
import { areEnemies } from '@tabletop-tanks/shared/engine/seats';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import {
  attackRefusal,
  hasAttacked,
  isCeasefire,
  legalAttacks,
} from '@tabletop-tanks/shared/games/tank-wars/rules/actions';
import { blowsOf, diceAgainst } from '@tabletop-tanks/shared/games/tank-wars/rules/blows';
import { CLASSES } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { hasHill, pointsPerObjective } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { oddsOfBlow } from '@tabletop-tanks/shared/games/tank-wars/rules/odds';
import type { Attack, State } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { sharesDamage } from '@tabletop-tanks/shared/games/tank-wars/rules/weapons';
import { say } from '../../text/translate';
import type { Prompt } from '../common/scene';
import { describeWeapons, nameOf, namesOf, verdictOf } from './describe';
import { fieldEffectOn, type FieldEffect } from './fields';
import type { Orders } from './orders';
import { t } from './text';

/** A tank's specialties, with the number of rockets that it has left. */
function fittingsOf({ tanks }: State, tank: number): string[] {
  const { design, rockets } = at(tanks, tank);
  return design.specialties.map((specialty) =>
    specialty === 'rocket' ? t('use-rocket', { count: rockets }) : t(specialty),
  );
}

export function statLine(state: State, tank: number): string {
  const { design, hitPoints } = at(state.tanks, tank);
  const { move, range, damage, armor } = design;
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
  const card = `${[stats, ...fittingsOf(state, tank)].join(', ')}.`;
  return sharesDamage(state.options, design) ? `${card} ${describeWeapons(state.options, design)}.` : card;
}

/** A tank in a few words: its hit points, and what else is unusual about it. */
export function shortCard(state: State, tank: number): string {
  const { design, hitPoints, disabled } = at(state.tanks, tank);
  const card = t('short-card', {
    name: nameOf(state, tank),
    hitPoints,
    full: CLASSES[design.class].hitPoints,
  });
  return [card, ...fittingsOf(state, tank), ...(disabled ? [t('disabled')] : [])].join(' · ');
}

export function cardOfPointed({ state, pointed }: Orders): string | null {
  return pointed.value === null ? null : shortCard(state, pointed.value);
}

/** The odds and the dice of a legal attack, in full. */
export function attackFacts(state: State, attack: Attack, showsOdds: boolean): string | null {
  if (attackRefusal(state, attack)) return null;
  const blows = blowsOf(state, attack);
  const [direct, caught] = [at(blows, 0), blows.slice(1).map(({ victim }) => victim)];
  const { design, inSmoke } = at(state.tanks, attack.target);
  const name = nameOf(state, attack.target);
  const shield = diceAgainst(state, direct) - design.armor;
  const dice = t('aim-dice', {
    dice: direct.dice,
    armor: design.armor,
    shield,
    smoke: inSmoke ? 'yes' : 'no',
  });
  const blast = caught.length > 0 ? [t('aim-blast', { names: namesOf(state, caught) })] : [];
  return [
    showsOdds ? t('aim-odds', { name, ...oddsOfBlow(state, direct) }) : `${name}:`,
    dice,
    ...blast,
  ].join(' ');
}

export function routeFacts({ plan, selected, state }: Orders): string | null {
  const [{ route }, tank] = [plan.value, selected.value];
  return route && tank !== null
    ? t('route-length', { length: route.length, move: at(state.tanks, tank).design.move })
    : null;
}

function attackPrompt(state: State, attack: Attack, showsOdds: boolean): Prompt {
  const refusal = attackRefusal(state, attack);
  if (refusal) return { text: say(refusal, tankWarsCore) };
  const blows = blowsOf(state, attack);
  const caught = blows.slice(1).map(({ victim }) => victim);
  const friends = caught.filter((tank) => !areEnemies(state, state.active, at(state.tanks, tank).seat));
  if (friends.length > 0)
    return { text: t('aim-blast', { names: namesOf(state, friends) }), isWarning: true };
  const aim = showsOdds
    ? t('aim-short', { name: nameOf(state, attack.target), ...oddsOfBlow(state, at(blows, 0)) })
    : shortCard(state, attack.target);
  return { text: aim };
}

function fieldPrompt(effect: FieldEffect, showsOdds: boolean): string {
  const odds = showsOdds ? 'yes' : 'no';
  switch (effect.kind) {
    case 'emp':
      return t(effect.isInField ? 'emp-will' : 'emp-would', {
        odds,
        chance: effect.chance,
        radius: effect.radius,
      });
    case 'shield':
      return effect.isCrossed
        ? t('shield-will', { odds, chance: effect.chance, unshielded: effect.unshielded, dice: effect.dice })
        : t('shield-inside');
    case 'idle':
      return t('shield-idle');
  }
}

/** How an attack ended, until the player does something else. They may not have seen it animated. */
function lastResult({ state: { tray, tanks, active }, lastAction }: Orders): string[] {
  if (lastAction.value?.type !== 'aimed') return [];
  const [aimed, blow] = tray;
  const tank = aimed && at(tanks, aimed.tank);
  if (!tank || tank.seat !== active || !hasAttacked(tank)) return [];
  return [
    blow?.type === 'struck' ? t('verdict', { verdict: verdictOf(blow), result: blow.result }) : t('miss'),
  ];
}

/** What the player should know as the match begins, with a space before it. */
function firstRoundNote(state: State): string {
  if (isCeasefire(state)) return ` ${t('ceasefire')}`;
  return state.round === 1 && hasHill(state.options) ? ` ${hillRule(state)}` : '';
}

export function hillRule({ options }: State): string {
  return t('hill-rule', { points: pointsPerObjective(options) });
}

export function promptFor(orders: Orders): Prompt {
  const [state, tank] = [orders.preview.value, orders.selected.value];
  const [attack, pointed] = [orders.attack.value, orders.pointed.value];
  const { route, isHeadingRefused } = orders.plan.value;
  const effect = attack && !isCeasefire(state) ? fieldEffectOn(orders, attack.target) : null;
  if (effect) return { text: fieldPrompt(effect, orders.showsOdds) };
  if (attack) return attackPrompt(state, attack, orders.showsOdds);
  if (pointed !== null && pointed !== tank && !route) return { text: shortCard(state, pointed) };
  if (tank === null) return { text: orders.lineUp.withInvitation(t('look-hint')) };
  if (isHeadingRefused) return { text: t('no-heading'), isWarning: true };
  const targets = legalAttacks(state, tank).map(({ target }) => target);
  if (route) return { text: t('route-hint', { targets: namesOf(state, targets) || 'none' }) };
  const options =
    targets.length > 0 ? (orders.canMove ? 'both' : 'attack') : orders.canMove ? 'move' : 'smoke';
  const hint = `${t('order-hint', { options })}${firstRoundNote(state)}`;
  return { text: [...lastResult(orders), hint].join(' · ') };
}
