// The requests that change a lobby's number of seats. Each returns the new record, and stores nothing.
import { at } from '../../basics/lists';
import { ok } from '../../basics/result';
import { seededDice } from '../../engine/dice';
import type { Game } from '../../engine/game';
import type { GameModule } from '../../engine/game-module';
import { judgeLoadout } from '../../engine/referee';
import { originsForCount } from '../../engine/refit';
import type { Seat } from '../../engine/seats';
import type { Requests } from '../../protocol/messages';
import type { Change, RequestContext } from '../life/change';
import { newClock } from '../life/clock';
import { planReseating, planSeatCount, planStart, type Reseating } from '../lobby-permissions';
import type { Entropy } from '../ports';
import { vacantSeat, type MatchRecord, type SeatRecord } from '../record';
import { newSeed } from '../secrets';

/** An occupant as they arrive in another seat. If their loadout is illegal there, it must be chosen again. */
export function movedTo(rules: Game, record: MatchRecord, occupant: SeatRecord, seat: Seat): SeatRecord {
  const mayKeep =
    occupant.kind !== 'human' ||
    record.position !== null ||
    judgeLoadout(rules, record.options, occupant.loadout, seat).ok;
  return mayKeep ? occupant : { ...occupant, loadout: null, ready: false };
}

function reseated(rules: Game, record: MatchRecord, { origins, options }: Reseating): MatchRecord {
  const refitted = { ...record, options };
  return {
    ...refitted,
    seats: origins.map((origin, seat) =>
      origin === null ? vacantSeat('human') : movedTo(rules, refitted, at(record.seats, origin), seat),
    ),
    clock: record.clock && newClock(record.clock.turnMs, origins.length),
    waits: record.waits
      .filter(({ seat }) => origins.includes(seat))
      .map((wait) => ({ ...wait, seat: origins.indexOf(wait.seat) })),
  };
}

/** Adds an open seat for a newcomer, which needs no host. */
export function addSeat(context: RequestContext, rules: Game): Change {
  const { record } = context;
  const count = record.seats.length;
  const plan = planReseating(context, rules, record.options, originsForCount(count, count + 1));
  return plan.ok ? ok(reseated(rules, record, plan.value)) : plan;
}

export function setSeatCount(
  context: RequestContext,
  { count }: Requests['setSeatCount'],
  rules: Game,
): Change {
  const { record } = context;
  const plan = planSeatCount(context, rules, record.options, count);
  return plan.ok ? ok(reseated(rules, record, plan.value)) : plan;
}

/** Makes everyone who is there ready. Whoever has no loadout gets the default one, or else what a bot would pick. */
export function start(context: RequestContext, { rules, bots }: GameModule, entropy: Entropy): Change {
  const plan = planStart(context, rules, context.record.options);
  if (!plan.ok) return plan;
  const record = reseated(rules, context.record, plan.value);
  const { options, position } = record;
  const loadoutFor = (seat: Seat): unknown =>
    position === null
      ? (rules.defaultLoadout?.(options) ??
        bots.normal.chooseLoadout(options, seededDice(newSeed(entropy)), seat))
      : null;
  const seats = record.seats.map((occupant, seat) =>
    occupant.ready ? occupant : { ...occupant, loadout: loadoutFor(seat), ready: true },
  );
  return ok({ ...record, seats });
}
