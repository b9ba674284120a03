import { entryDice, hashSeed } from '../engine/dice';
import { departureSchema, type Game } from '../engine/game';
import { applyEvents, type Header, type Replay } from '../engine/log';
import type { Phrase, Refusal } from '../text/phrase';
import { phrase, refuse } from '../text/phrases';
import { judgeDeparture, judgeIntent, judgeLoadout } from '../engine/referee';
import { ok, type Result } from '../basics/result';

/** Lengths are rounded to three decimals, and two browsers' sines may tip that rounding either way. */
const LAST_DIGIT = 0.0011;

/** Whether two positions or events are the same, to within that rounding. */
export function agree(a: unknown, b: unknown, key = ''): boolean {
  if (typeof a === 'number' && typeof b === 'number') {
    const gap = Math.abs(a - b);
    return gap <= LAST_DIGIT || (key === 'heading' && Math.abs(gap - 360) <= LAST_DIGIT);
  }
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const [ours, theirs] = [a as Record<string, unknown>, b as Record<string, unknown>];
  return [...new Set([...Object.keys(ours), ...Object.keys(theirs)])].every((name) =>
    agree(ours[name], theirs[name], name),
  );
}

function startFault(
  rules: Game,
  { names, options, loadouts: given, nonces, state }: Header,
  seed: string,
): Refusal | null {
  const loadouts = [];
  for (const seat of names.keys()) {
    const loadout = judgeLoadout(rules, options, given[seat]);
    if (!loadout.ok) return loadout.error;
    loadouts.push(loadout.value);
  }
  return agree(rules.start(options, loadouts, entryDice(seed, nonces, 0)), state)
    ? null
    : phrase('start-differs');
}

/** Checks the seed against its hash, rolls every die again and judges every intent again. A refusal's `seq` is the first entry that differs. */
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

  const cause = header.isResumed ? null : startFault(rules, header, seed);
  if (cause) return refuse('entry-differs', { seq: 0, cause });

  let { state } = header;
  for (const { seq, seat, intent, events } of entries) {
    const dice = entryDice(seed, header.nonces, seq);
    const { data: departure } = departureSchema.safeParse(intent);
    const ruling = departure
      ? judgeDeparture(rules, state, seat, departure, dice)
      : judgeIntent(rules, state, seat, intent, dice);
    if (!ruling.ok) return refuse('entry-differs', { seq, cause: ruling.error });
    if (!agree(ruling.value.events, events))
      return refuse('entry-differs', { seq, cause: phrase('events-differ') });
    state = applyEvents(rules, state, events);
  }
  return ok(phrase(header.isResumed ? 'verified-resumed' : 'verified', { entries: entries.length }));
}
