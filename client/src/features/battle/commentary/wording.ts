import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Fighter } from '../../../games/common/story';
import type { Remark } from './remarks';
import { t } from './text';
import { WORDINGS } from './text/any-of';

/** A remark in a sentence or two, such as "Revenge! Ada’s Corsair wrecked Ben’s Hornet." */
export function remarkInWords({ headline, plight, take }: Remark, names: readonly string[]): string {
  const { kind, by, target = by, amount = 0, place = '', twists } = headline;
  const owner = ({ seat }: Fighter): string => (seat === null ? t('npc') : at(names, seat));
  const inFull = (fighter: Fighter): string =>
    fighter.name === undefined ? owner(fighter) : t('owned', { name: owner(fighter), tank: fighter.name });
  const params = {
    take: take % WORDINGS,
    name: owner(by),
    other: owner(target),
    by: inFull(by),
    target: target.name ?? owner(target),
    victim: target.isOneOfMany ? t('one-of', { name: owner(target) }) : inFull(target),
    amount,
    place,
  };
  const [twist] = twists;
  const deed = t(kind === 'miss' && headline.target ? 'aimed-miss' : kind, params);
  const sentence = deed.charAt(0).toUpperCase() + deed.slice(1);
  const line = twist ? t(twist.kind, { ...params, count: twist.count, deed: sentence }) : sentence;
  return plight
    ? t(plight.tanksLeft === 0 ? 'wiped-out' : 'last-tank', { ...params, line, name: at(names, plight.seat) })
    : line;
}
