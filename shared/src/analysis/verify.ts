import { ok, type Result } from '../basics/result';
import { entryDice, hashSeed, type Dice } from '../engine/dice';
import { endingIntentSchema } from '../engine/ending';
import type { AnyState, Game } from '../engine/game';
import { applyEntry, isRound, type Entry, type Header, type Replay } from '../engine/log';
import { isNearlyEqual } from '../engine/nearly-equal';
import { judgeEndingIntent, judgeIntent, judgeLoadout, judgeRound } from '../engine/referee';
import type { Phrase, Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';

function startRefusal(
  rules: Game,
  { names, options, loadouts: given, nonces, state }: Header,
  seed: string,
): Refusal | null {
  const loadouts = [];
  for (const seat of names.keys()) {
    const loadout = judgeLoadout(rules, options, given[seat], seat);
    if (!loadout.ok) return loadout.error;
    loadouts.push(loadout.value);
  }
  return isNearlyEqual(rules, rules.start(options, loadouts, entryDice(seed, nonces, 0)), state)
    ? null
    : phrase('start-differs');
}

function judgeAgain(
  rules: Game,
  state: AnyState,
  entry: Entry,
  dice: Dice,
): Result<Pick<Entry, 'events'>, Refusal> {
  if (isRound(entry)) return judgeRound(rules, state, entry.orders, dice);
  const { data: departure } = endingIntentSchema.safeParse(entry.intent);
  return departure
    ? judgeEndingIntent(rules, state, entry.seat, departure, dice)
    : judgeIntent(rules, state, entry.seat, entry.intent, dice);
}

/** Checks the seed against its hash, and replays every intent with its dice. A refusal has the first differing `seq`. */
export function verifyReplay(rules: Game, { header, entries, seed }: Replay): Result<Phrase, Refusal> {
  if (seed === null) return refuse('no-seed');
  if (hashSeed(seed) !== header.seedHash) return refuse('wrong-seed');
  const foreign = [{ seq: 0, ...header }, ...entries].find(
    ({ rulesVersion }) => rulesVersion !== rules.rulesVersion,
  );
  if (foreign)
    return refuse('other-rules', {
      seq: foreign.seq,
      theirs: foreign.rulesVersion,
      ours: rules.rulesVersion,
    });

  const cause = header.isResumed ? null : startRefusal(rules, header, seed);
  if (cause) return refuse('entry-differs', { seq: 0, cause });

  let { state } = header;
  for (const entry of entries) {
    const { seq, events } = entry;
    const move = judgeAgain(rules, state, entry, entryDice(seed, header.nonces, seq));
    if (!move.ok) return refuse('entry-differs', { seq, cause: move.error });
    if (!isNearlyEqual(rules, move.value.events, events))
      return refuse('entry-differs', { seq, cause: phrase('events-differ') });
    state = applyEntry(rules, state, events);
  }
  return ok(phrase(header.isResumed ? 'verified-resumed' : 'verified', { entries: entries.length }));
}
