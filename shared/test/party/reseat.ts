// Moves every player of a party to another seat. `to[seat]` is the new seat.
const moved = (list, to) => list.map((_, seat) => list[to.indexOf(seat)]);

const GAMES = {
  'pencil-battle': {
    state: ({ tanks, pencils }, to) => ({
      pencils: moved(pencils, to),
      tanks: moved(to, to).flatMap((seat) =>
        tanks.filter((tank) => to[tank.seat] === seat).map((tank) => ({ ...tank, seat })),
      ),
      marks: [],
      vacated: [],
    }),
    intent: (intent, to) => ({ ...intent, tank: 2 * to[Math.floor(intent.tank / 2)] + (intent.tank % 2) }),
  },
  'table-tank': {
    state: ({ players }, to) => ({ players: moved(players, to) }),
    intent: (intent) => intent,
  },
  'tank-wars': {
    state: ({ tanks }, to) => ({ tanks: moved(tanks, to).map((tank, seat) => ({ ...tank, seat })) }),
    intent: (intent, to) => ({ ...intent, target: to[intent.target] }),
  },
};

export function reseatState(game, state, to) {
  return {
    ...state,
    ...GAMES[game].state(state, to),
    ...(state.sides && { sides: moved(state.sides, to) }),
    party: { ...state.party, seats: moved(state.party.seats, to) },
    outcome: null,
  };
}

export const reseatOrder = (game, order, to) => ({
  ...order,
  seat: to[order.seat],
  intent: GAMES[game].intent(order.intent, to),
});
