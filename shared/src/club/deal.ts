// “Pair us up”: deals members into matches.
import { chunk, range } from 'es-toolkit';
import { at } from '../basics/lists';
import { shuffled, type Dice } from '../engine/dice';
import { MAX_SEATS } from '../engine/seats';

/** By seat, a player or null for a bot. Two teams sit alternately. */
export type Hand = readonly (string | null)[];

export const FEWEST_FOR = { duels: 2, teams: 3 };

/** An odd player joins the last match, or plays a bot if the game cannot seat three. */
export function dealDuels(
  players: readonly string[],
  dice: Dice,
  { seatsThree }: { seatsThree: boolean },
): Hand[] {
  const hands = chunk(shuffled(players, dice), 2);
  if (players.length % 2 === 0) return hands;
  return seatsThree
    ? [...hands.slice(0, -2), hands.slice(-2).flat()]
    : [...hands.slice(0, -1), [...at(hands, hands.length - 1), null]];
}

/** Two teams that pick by rating in the order A, B, B, A. A bot evens the numbers, and counts as the weakest. */
function balanced(group: readonly string[], ratingOf: (player: string) => number): Hand {
  const ranked = group.toSorted((one, other) => ratingOf(other) - ratingOf(one));
  return chunk(ranked, 2).flatMap(([stronger = null, weaker = null], pair) =>
    pair % 2 === 0 ? [stronger, weaker] : [weaker, stronger],
  );
}

/** Three left over get a bot, and two play each other. Five split into three and two. */
export function dealTeams(
  players: readonly string[],
  dice: Dice,
  ratingOf: (player: string) => number,
): Hand[] {
  const order = shuffled(players, dice);
  const groups = order.length % 4 === 1 ? [...chunk(order.slice(2), 4), order.slice(0, 2)] : chunk(order, 4);
  return groups.map((group) => (group.length > 2 ? balanced(group, ratingOf) : group));
}

/** As few parties as will seat everyone, whose sizes differ by at most one. With `ratingOf`, each is two even teams. */
export function dealParties(
  players: readonly string[],
  dice: Dice,
  ratingOf?: (player: string) => number,
): Hand[] {
  const [order, count] = [shuffled(players, dice), Math.ceil(players.length / MAX_SEATS)];
  const groups = range(count).map((party) => order.filter((_, index) => index % count === party));
  return ratingOf ? groups.map((group) => balanced(group, ratingOf)) : groups;
}
