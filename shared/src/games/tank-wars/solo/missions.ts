import { parseOutline } from '../../../geometry/outline';
import { killing, losing, within, type Campaign, type Mission } from '../../../solo/mission';
import { PIRATE_TANK, tank } from '../armies';
import { rules } from '../rules/rules';
import type { Types } from '../rules/state';
import { sketch, type Placed } from './sketch';

const SCOUT = tank('Scout', 'light', [8, 12, 4, 1]);
const RANGER = tank('Ranger', 'medium', [10, 12, 6, 2]);
const GUNNER = tank('Gunner', 'medium', [6, 9, 8, 3]);
const PLODDER = tank('Plodder', 'medium', [4, 5, 4, 2]);
const CORSAIR = tank('Corsair', 'heavy', [8, 12, 7, 4], 'rocket');
const RAIDER = tank('Raider', 'medium', [10, 12, 5, 3], 'rocket');
const TORTOISE = tank('Tortoise', 'heavy', [4, 5, 4, 5]);
const BOMBARD = tank('Bombard', 'heavy', [6, 12, 8, 4], 'explosive-shell');
const HOWITZER = tank('Howitzer', 'heavy', [2, 12, 7, 2], 'artillery-cannon');
const HORNET = tank('Hornet', 'light', [10, 5, 7, 2], 'close-combat-weapon');
const WASP = tank('Wasp', 'medium', [10, 5, 13, 3], 'close-combat-weapon');
const RUNNER = tank('Runner', 'light', [6, 5, 3, 2]);
const LORRY = tank('Lorry', 'medium', [6, 5, 1, 3]);
const CART = tank('Cart', 'light', [4, 5, 1, 1]);
const BASTION = tank('Bastion', 'heavy', [8, 9, 7, 5], 'smoke-launcher');
const JAMMER = tank('Jammer', 'medium', [6, 12, 8, 2], 'emp');
const GIANT = tank('Giant', 'super-heavy', [6, 12, 9, 6], 'automatic-fire');

interface Plan extends Omit<Mission<Types>, 'position'> {
  readonly armies: readonly (readonly Placed[])[];
  readonly obstacles: readonly string[];
}

/** Builds a mission whose turn limit is the game's round limit. A third army is the player's ally. */
function mission({ armies, obstacles, ...plan }: Plan): Mission<Types> {
  const map = { obstacles: obstacles.map(parseOutline) };
  const teams = armies.length > 2 ? [0, 1, 0] : undefined;
  return { ...plan, position: sketch(armies, { map, teams, rounds: plan.turns, budget: 200 }) };
}

const PLANS: readonly Plan[] = [
  {
    id: 'long-arm',
    armies: [
      [
        [RANGER, 12, 14],
        [RANGER, 12, 22],
      ],
      [
        [PLODDER, 31, 14],
        [PLODDER, 32, 23],
      ],
    ],
    obstacles: ['21,4 26,3 28,7 23,9', '20,29 25,27 28,31 23,33'],
    others: ['dozy'],
    objective: { type: 'destroy' },
    turns: 10,
    feats: [losing(0), within(3)],
  },
  {
    id: 'tin-opener',
    armies: [
      [
        [RAIDER, 10, 11],
        [RAIDER, 8, 18],
        [PIRATE_TANK, 10, 25],
      ],
      [
        [TORTOISE, 30, 18],
        [SCOUT, 38, 10],
      ],
    ],
    obstacles: ['19,7 23,7 23,12 19,12', '20,24 25,23 26,28 21,29', '35,16 37,16 37,21 35,21'],
    others: ['stolid'],
    objective: { type: 'destroy', piece: 3 },
    turns: 10,
    feats: [losing(0), within(4)],
  },
  {
    id: 'parade',
    armies: [
      [
        [BOMBARD, 12, 17],
        [GUNNER, 10, 23],
      ],
      [
        [RUNNER, 31, 16.5],
        [RUNNER, 31, 18],
        [RUNNER, 31, 19.5],
        [RUNNER, 32.5, 17.2],
        [RUNNER, 32.5, 18.8],
        [RANGER, 41, 18],
      ],
    ],
    obstacles: ['18,6 34,6 34,9 18,9', '18,27 34,27 34,30 18,30'],
    others: ['drilled'],
    objective: { type: 'destroy' },
    turns: 5,
    feats: [losing(0), within(4)],
  },
  {
    id: 'gate',
    armies: [
      [
        [GUNNER, 14, 13],
        [GUNNER, 14, 23],
        [RANGER, 10, 18],
      ],
      [
        [RUNNER, 38, 10],
        [RUNNER, 40, 18],
        [RUNNER, 38, 26],
        [RUNNER, 42, 13],
        [RUNNER, 42, 23],
        [LORRY, 44, 18],
      ],
    ],
    obstacles: ['21,0.5 24,0.5 24,13 21,13', '21,23 24,23 24,35.5 21,35.5'],
    others: ['headlong'],
    objective: { type: 'hold', flag: { x: 6, y: 18, radius: 3 } },
    turns: 8,
    feats: [losing(0), killing(6)],
  },
  {
    id: 'battery',
    armies: [
      [
        [RAIDER, 6, 10],
        [RANGER, 5, 18],
        [RAIDER, 6, 26],
      ],
      [
        [HOWITZER, 34, 18],
        [RANGER, 33, 7],
        [GUNNER, 33, 29],
      ],
    ],
    obstacles: ['28,14 30,14 30,22 28,22', '16,4 20,4 20,9 16,9', '16,27 20,27 20,32 16,32'],
    others: ['wary'],
    objective: { type: 'destroy', piece: 3 },
    turns: 7,
    feats: [losing(1), killing(3)],
  },
  {
    id: 'supplies',
    armies: [
      [
        [CORSAIR, 18, 14],
        [RANGER, 18, 21],
        [RAIDER, 15, 26],
      ],
      [
        [RANGER, 42, 8],
        [GUNNER, 40, 24],
        [GUNNER, 45, 14],
        [SCOUT, 46, 32],
      ],
      [[CART, 2, 18, 0]],
    ],
    obstacles: ['20,6 25,5 27,11 21,12', '22,24 27,25 26,31 20,30', '33,11 36,11 36,14 33,14'],
    others: ['prowling', 'courier'],
    objective: { type: 'escort', piece: 7, flag: { x: 40, y: 18, radius: 2.5 } },
    turns: 11,
    feats: [losing(1), killing(4)],
  },
  {
    id: 'swarm',
    armies: [
      [
        [RANGER, 22, 16],
        [RANGER, 26, 20],
        [GUNNER, 22, 21],
      ],
      [
        [WASP, 3, 4, 45],
        [HORNET, 4, 32, 315],
        [WASP, 45, 32, 225],
        [HORNET, 44, 4, 135],
        [HORNET, 46, 17],
        [HORNET, 2, 19, 0],
        [HORNET, 24, 1, 90],
      ],
    ],
    obstacles: [
      '14,10 18,9 19,13 15,14',
      '30,23 34,22 35,26 31,27',
      '29,9 33,10 32,14 28,13',
      '13,24 17,23 18,27 14,28',
    ],
    others: ['furious'],
    objective: { type: 'survive' },
    turns: 8,
    feats: [killing(4), losing(1)],
  },
  {
    id: 'giant',
    armies: [
      [
        [BASTION, 10, 12],
        [JAMMER, 8, 18],
        [CORSAIR, 10, 24],
      ],
      [
        [GIANT, 36, 18],
        [RANGER, 42, 8],
        [GUNNER, 42, 28],
      ],
    ],
    obstacles: ['19,14 22,14 22,22 19,22', '28,4 32,4 32,9 28,9', '28,27 32,27 32,32 28,32'],
    others: ['relentless'],
    objective: { type: 'destroy', piece: 3 },
    turns: 12,
    feats: [losing(1), within(8)],
  },
];

export const campaign: Campaign<Types> = {
  rules,
  missions: () => PLANS.map(mission),
  pieces: ({ tanks }) =>
    tanks.map(({ seat, pose, status }) => ({
      seat,
      at: status === 'alive' ? pose : null,
      lives: Number(status === 'alive'),
    })),
};
