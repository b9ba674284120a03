// Takes a seat in a Pencil Battle match and plays it out: node examples/bot.js http://localhost:2567/m/CODE
import { randomUUID } from 'node:crypto';
import { Client } from 'colyseus.js';

const [, server, code] = /^(.+)\/m\/(\w+)$/.exec(process.argv[2] ?? '') ?? [];
if (!code) throw new Error('Give the invite link of a Pencil Battle match.');

const REACH = 120;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** A column along the inner edge of the home zone. */
function place({ options }, seat) {
  const count = options.tanks[seat];
  const spot = (_, index) => ({ x: seat === 0 ? 34 : 245, y: (216 * (index + 0.5)) / count });
  return { type: 'place', tanks: Array.from({ length: count }, spot) };
}

/** The tank nearest to an enemy shoots if it is in reach, and otherwise closes in. It knows nothing of lakes. */
function flick({ tanks, acted, again, options }, seat) {
  const living = tanks.map((tank, index) => ({ ...tank, index })).filter(({ alive }) => alive);
  const isReady = ({ index }) => (again === null ? !acted.includes(index) : index === again);
  const [own, enemy] = living
    .filter((tank) => tank.seat === seat && isReady(tank))
    .flatMap((tank) => living.filter((other) => other.seat !== seat).map((other) => [tank, other]))
    .sort((a, b) => distance(a[0].at, a[1].at) - distance(b[0].at, b[1].at))[0];
  const gap = distance(own.at, enemy.at);
  const direction = (Math.atan2(enemy.at.y - own.at.y, enemy.at.x - own.at.x) * 180) / Math.PI;
  const shoots = gap < 0.75 * REACH || options.defender === seat;
  const power = shoots ? Math.min(1, (1.25 * gap) / REACH) : 0.3;
  return { type: shoots ? 'shoot' : 'move', tank: own.index, direction, power };
}

// Keep the token, and you can come back to the seat.
const room = await new Client(server).joinById(code, { token: randomUUID() });
let seat;

room.onMessage('you', ({ seats }) => ([seat] = seats));

// Asking for the whole position after each entry saves applying its events.
room.onMessage('entry', () => room.send('sync'));

room.onMessage('snapshot', ({ seq, state }) => {
  if (state?.outcome) {
    console.log(state.outcome.winner === seat ? 'I won.' : 'I did not win.');
    room.leave();
  } else if (state && (state.party || state.active === seat)) {
    // In a party everyone acts at once, and the intent is a sealed order.
    room.send('act', { seq, intent: state.phase === 'placing' ? place(state, seat) : flick(state, seat) });
  }
});

room.onMessage('refusal', ({ code: reason, message }) => {
  // Two snapshots of one position get two answers, and the second is only stale.
  if (reason === 'stale' || reason === 'late') return;
  console.error(message);
  process.exit(1);
});

room.onMessage('*', () => undefined);
room.send('sit', { name: 'Example bot', nonce: randomUUID(), loadout: 'standard' });
