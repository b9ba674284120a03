import { at } from '@tabletop-tanks/shared/basics/lists';
import type { GameCore } from '@tabletop-tanks/shared/engine/game-module';
import { isScored, type Scored } from '@tabletop-tanks/shared/engine/party';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { uniq } from 'es-toolkit';
import type { Step } from '../../../data/session/history';
import { t } from '../../../text';
import { say } from '../../../text/translate';
import { namesAt, type ShownMatch } from '../shown-match';

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** What a seat scored for, such as "Ada: kill +3, lost tank −1." */
function causesInWords(module: GameCore, { causes }: Scored, seat: Seat, name: string): string {
  const parts = causes
    .filter((each) => each.seat === seat)
    .map(({ cause, points }) => `${say({ code: `points-${cause}`, params: {} }, module)} ${signed(points)}`);
  return t('points-of', { name, points: parts.join(', ') });
}

/** Null unless the device has one seat, and that gained or lost something. */
export function ownPointsInWords({ view, ownSeats }: ShownMatch, scored: Scored | undefined): string | null {
  const own = ownSeats.length === 1 && scored?.causes.find(({ seat }) => seat === ownSeats[0]);
  return scored && own ? causesInWords(view.module, scored, own.seat, t('you-tag')) : null;
}

/** A sentence for each seat that scored in a step, or for `only` that one. */
export function pointsInWords(shown: ShownMatch, { entry }: Step, only?: Seat): string[] {
  const scored = entry.events.find(isScored);
  if (!scored) return [];
  const names = namesAt(shown, entry.seq);
  const seats = uniq(scored.causes.map(({ seat }) => seat)).filter((seat) => seat === (only ?? seat));
  return seats.map((seat) => causesInWords(shown.view.module, scored, seat, at(names, seat)));
}
