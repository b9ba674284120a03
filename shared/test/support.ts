import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { applyEvents } from '@tabletop-tanks/shared/engine/log';
import { judgeEndingIntent, judgeIntent } from '@tabletop-tanks/shared/engine/referee';
import { formatPhrase } from '@tabletop-tanks/shared/text/phrase';
import { coreCatalogue } from '@tabletop-tanks/shared/text/phrases';
import { memoize } from 'es-toolkit';

/** Dice that show the given values in order, and fail the test if one more is asked for. */
export function fixedDice(...values) {
  const next = () => {
    if (values.length === 0) throw new Error('Rolled more dice than expected');
    return values.shift();
  };
  return { roll: next, uniform: next, left: () => values.length };
}

/** Dice that always show 1, for tests that do not care. */
export const dullDice = { roll: () => 1, uniform: () => 0.5 };

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

const catalogueOf = memoize((module) => ({ ...coreCatalogue, ...module.catalogue }));
export const inWords = (module, phrase) => formatPhrase(phrase, catalogueOf(module));

/** Ways to act on one game's positions as the seat whose turn it is. */
export function referee({ rules }) {
  const judge = (state, intent, dice) => judgeIntent(rules, state, rules.toAct(state)[0], intent, dice);
  return {
    act(state, intent, dice = dullDice) {
      const { events } = unwrap(judge(state, intent, dice));
      return { ...applyEvents(rules, state, events), events };
    },
    /** The code of the refusal. No dice may be rolled on the way to it. */
    refusal: (state, intent) => judge(state, intent, fixedDice()).error?.code,
    depart: (state, seat, type) =>
      applyEvents(rules, state, unwrap(judgeEndingIntent(rules, state, seat, { type }, dullDice)).events),
  };
}
