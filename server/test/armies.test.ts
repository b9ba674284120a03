import { PIRATE_TANK } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { Guest, tokenOf } from './support/guest';
import { useServer } from './support/server';
import { until } from './support/wait';

const server = useServer();
const army = (name) => ({ name: `${name} army`, tanks: [{ ...PIRATE_TANK, name }] });
const lobby = (request) => server.createMatch({ game: 'tank-wars', ...request });

test('two armies handed in at the same instant both count', async () => {
  const { code } = await lobby();
  const players = [await Guest.sit(server, code, 'Ada'), await Guest.sit(server, code, 'Ben')];
  players.forEach((player, seat) => player.send('ready', { seat, loadout: army(`Tank ${seat}`) }));
  await until(() => players.every(({ state }) => state));
  expect(players[0].state.tanks.map(({ design }) => design.name)).toEqual(['Tank 0', 'Tank 1']);
});

test('nobody receives any of an army until all are in, also across a restart', async () => {
  const { code } = await lobby({ public: true, open: true });
  const earlier = await Guest.sit(server, code, 'Ben', { seat: 1 });
  await Guest.sit(server, code, 'Ada', { loadout: army('Hush-hush') });
  await until(() => earlier.roomState.seats[0].ready);
  await server.kill();
  await server.start();
  const [ben, spectator] = [
    await Guest.join(server, code, { token: tokenOf('Ben') }),
    await Guest.join(server, code),
  ];
  const pages = await Promise.all(
    ['', `/${code}`, `/${code}/replay`].map((path) => server.get(`/api/matches${path}`)),
  );
  expect(JSON.stringify([earlier.received, ben.received, spectator.received, pages])).not.toMatch(
    /Hush-hush|medium|rocket/,
  );

  ben.send('ready', { seat: 1, loadout: army('Open') });
  expect((await until(() => spectator.state)).tanks[0].design.name).toBe('Hush-hush');
});

test('an army goes with its seat when the seat is freed', async () => {
  const { code } = await lobby();
  const ada = await Guest.sit(server, code, 'Ada', { loadout: army('Hush-hush') });
  ada.send('setSeat', { seat: 0, kind: 'human' });
  await until(() => ada.seats.length === 0);
  expect(JSON.stringify(server.sql(`SELECT * FROM matches WHERE code = '${code}'`))).not.toContain(
    'Hush-hush',
  );
});

test('an illegal army is refused with the tank, the stat and the rule, and the army handed in before still stands', async () => {
  const { code } = await lobby({ options: { budget: 40 } });
  const ada = await Guest.sit(server, code, 'Ada', { loadout: army('First') });
  const refusalOf = async (tanks) => (await ada.refused('ready', { seat: 0, loadout: { tanks } })).message;
  expect(await refusalOf([{ name: 'Bruiser', class: 'Light', damage: '5D6' }])).toBe(
    'Tank 1, Bruiser: Damage 5 is over the cap, which for this Light is 4.',
  );
  expect(await refusalOf([PIRATE_TANK, PIRATE_TANK])).toContain('over the budget of 40');
  await Guest.sit(server, code, 'Ben', { loadout: army('Second') });
  expect((await until(() => ada.state)).tanks[0].design.name).toBe('First');
});

test('the largest army, with the longest names, fits in one message', async () => {
  const { code } = await lobby({ seats: ['human', 'easy'], options: { budget: 300 } });
  const tank = {
    name: '戦'.repeat(32),
    class: 'Light',
    move: 12,
    range: 5,
    damage: '7D6',
    armour: '1D6',
    specialties: ['Close Combat Weapon'],
  };
  const ada = await Guest.sit(server, code, 'Ada', { loadout: { tanks: Array(25).fill(tank) } });
  expect((await until(() => ada.state)).tanks.filter(({ seat }) => seat === 0)).toHaveLength(25);
});
