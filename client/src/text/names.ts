import { at } from '@tabletop-tanks/shared/basics/lists';
import { teamOf, type HasSides, type Seat, type Side } from '@tabletop-tanks/shared/engine/seats';
import { isOpenSeat, type SeatState } from '@tabletop-tanks/shared/protocol/room-state';
import { FORMER_PLAYER, isolate, normalizeName, UNTITLED } from '@tabletop-tanks/shared/text/names';
import type { Catalogue } from '@tabletop-tanks/shared/text/phrase';
import { t } from '.';
import { listOf, type Translate } from './translate';

export function personName(name: string): string {
  return name === FORMER_PLAYER
    ? t('former-player')
    : normalizeName(name) === ''
      ? t('no-name')
      : isolate(name);
}

/** Safe to put in a sentence: a name cannot reorder the words around it. */
export function seatName(seat: Pick<SeatState, 'kind' | 'name'>): string {
  if (isOpenSeat(seat)) return t('open-seat');
  if (seat.kind === 'human') return personName(seat.name);
  return seat.name ? t('stand-in', { name: personName(seat.name) }) : t(`kind-${seat.kind}`);
}

/** Adds its place in the list to each name that looks like another. */
export function tellApart(names: readonly string[]): string[] {
  const looks = names.map(normalizeName);
  return names.map((name, index) =>
    looks.indexOf(at(looks, index)) === looks.lastIndexOf(at(looks, index)) ? name : `${name} ${index + 1}`,
  );
}

export function seatNames(seats: readonly Pick<SeatState, 'kind' | 'name'>[]): string[] {
  return tellApart(seats.map(seatName));
}

/** Names for describing past moves: whoever played the seat then, not the bot or the empty seat that followed. */
export function pastNames(
  seats: readonly Pick<SeatState, 'kind' | 'name'>[],
  isBotPlaying: (seat: Seat) => boolean = () => false,
): string[] {
  return seatNames(
    seats.map(({ kind, name }, seat) => {
      if (name) return { kind: isBotPlaying(seat) ? 'normal' : 'human', name };
      return { kind, name: kind === 'human' ? t('seat-number', { number: seat + 1 }) : '' };
    }),
  );
}

/** The names of a seat and its partners. */
export function teamNames(position: HasSides, names: readonly string[], seat: Seat): string {
  return listOf(teamOf(position, seat).map((member) => at(names, member)));
}

export function sideLetter(side: Side): string {
  return 'ABCDEFGH'.charAt(side);
}

/** An unnamed map or army is stored with a blank name or an English placeholder. Both show as “Untitled”. */
export function thingName(name: string): string {
  return name === UNTITLED || normalizeName(name) === '' ? t('untitled') : name;
}

/** Translates the English name of a built-in map or army, which `words` has under a `named-` code. */
export function shippedNames<Code extends string>(
  words: Catalogue<Code>,
  translate: Translate<NoInfer<Code>>,
): (name: string) => string {
  const codes = (Object.keys(words) as Code[]).filter((code) => code.startsWith('named-'));
  return (name) => {
    const code = codes.find((each) => words[each] === name);
    return code ? translate(code) : thingName(name);
  };
}
