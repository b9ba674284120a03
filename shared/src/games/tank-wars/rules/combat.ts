import { range, sum } from 'es-toolkit';
import { at } from '../../../basics/lists';
import type { Dice } from '../../../engine/dice';
import type { Draft } from '../../../engine/draft';
import { areEnemies } from '../../../engine/seats';
import { isCeasefire, weaponOf } from './actions';
import { blowsOf, pulseOf, rollNeeded, shieldDice, type Blow } from './blows';
import { CLASSES, costOf } from './design';
import type { Aimed, Attack, Event, State, Struck } from './state';
import { livingTanks } from './tanks';

export type TurnDraft = Draft<State, Event>;

/** Scores are rounded to four decimals. That is exact, since every score is a multiple of 1/80. */
const SCORE_PRECISION = 10_000;

export function resolveAttack(draft: TurnDraft, attack: Attack, dice: Dice): void {
  const { tank, target, rocket = false } = attack;
  const blows = blowsOf(draft.state, attack);
  if (!aim(draft, { tank, target, weapon: weaponOf(at(draft.state.tanks, tank), attack) }, rocket, dice))
    return;
  for (const blow of blows) land(draft, tank, blow, dice);
}

/** Fires the EMPs of the seat whose turn is ending. */
export function pulseAll(draft: TurnDraft, dice: Dice): void {
  if (isCeasefire(draft.state)) return;
  for (const tank of livingTanks(draft.state, draft.state.active)) {
    const blows = at(draft.state.tanks, tank).disabled ? [] : pulseOf(draft.state, tank);
    if (blows.length > 0) draft.add({ type: 'pulsed', tank });
    for (const blow of blows)
      if (aim(draft, { tank, target: blow.victim, weapon: 'emp' }, false, dice))
        land(draft, tank, blow, dice);
  }
}

/** Rolls to hit. */
export function aim(
  draft: TurnDraft,
  shot: Pick<Aimed, 'tank' | 'target' | 'weapon'>,
  hasRocket: boolean,
  dice: Dice,
): boolean {
  const needed = rollNeeded(at(draft.state.tanks, shot.target), draft.state.options);
  const roll = dice.roll(6);
  const hit = roll >= needed;
  draft.add({ type: 'aimed', ...shot, roll, needed, hit, rocketSpent: hasRocket && hit });
  return hit;
}

/** Rolls a blow's damage and takes it off the victim, which stays on the table. */
export function strike(draft: TurnDraft, tank: number, blow: Blow, dice: Dice): Struck {
  const { tanks, scores, party } = draft.state;
  const { seat } = at(tanks, tank);
  const victim = at(tanks, blow.victim);
  const throwDice = (count: number): number[] => range(count).map(() => dice.roll(6));
  const damage = throwDice(blow.dice);
  const armor = throwDice(victim.design.armor);
  const shields = blow.shields.map((projector) => ({
    projector,
    dice: throwDice(shieldDice(draft.state, projector)),
  }));
  const result = Math.max(0, sum(damage) - sum(armor) - sum(shields.flatMap((shield) => shield.dice)));

  const loss = blow.cause === 'emp' ? 0 : Math.min(result, victim.hitPoints);
  const gain =
    party || !areEnemies(draft.state, seat, victim.seat)
      ? 0
      : (loss * costOf(victim.design)) / CLASSES[victim.design.class].hitPoints;
  const score = Math.round((at(scores, seat) + gain) * SCORE_PRECISION) / SCORE_PRECISION;
  const struck: Struck = {
    type: 'struck',
    tank,
    victim: blow.victim,
    cause: blow.cause,
    damage,
    armor,
    shields,
    result,
    hitPoints: victim.hitPoints - loss,
    score,
  };
  draft.add(struck);
  return struck;
}

function land(draft: TurnDraft, tank: number, blow: Blow, dice: Dice): void {
  const { hitPoints, result } = strike(draft, tank, blow, dice);
  if (hitPoints === 0) draft.add({ type: 'destroyed', tank: blow.victim });
  if (blow.cause === 'emp' && result > 0) draft.add({ type: 'disabled', tank: blow.victim });
}
