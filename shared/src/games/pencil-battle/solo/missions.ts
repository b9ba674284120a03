import { parseOutline } from '../../../geometry/outline';
import { killing, losing, within, type Campaign, type Mission } from '../../../solo/mission';
import { rules } from '../rules/rules';
import type { Types } from '../rules/state';
import { sketch, type Platoon } from './sketch';

/** Parses tank coordinates: `platoon('10,20 30,40')` is two tanks. */
const platoon = (text: string): Platoon => parseOutline(text);
const page = (mountains: readonly string[], lakes: readonly string[] = []): object => ({
  mountains: mountains.map(parseOutline),
  lakes: lakes.map(parseOutline),
});

const missions = (): Mission<Types>[] => [
  {
    id: 'close-in',
    position: sketch([platoon('92,78 84,108 92,138'), platoon('172,92 178,128')], {
      map: page(
        ['118,22 134,12 156,18 160,38 140,48 122,40'],
        ['112,178 130,166 156,170 164,188 146,200 120,196'],
      ),
    }),
    others: ['squinting'],
    objective: { type: 'destroy' },
    turns: 14,
    feats: [losing(0), within(5)],
  },
  {
    id: 'column',
    position: sketch([platoon('78,84 70,112 78,140'), platoon('166,104 178,107 190,110')], {
      defender: 1,
      map: page([
        '150,46 176,36 214,44 226,66 200,80 164,74',
        '156,150 188,140 222,148 226,172 192,184 162,174',
      ]),
    }),
    others: ['parked'],
    objective: { type: 'destroy' },
    turns: 14,
    feats: [losing(0), within(5)],
  },
  {
    id: 'admiral',
    position: sketch([platoon('52,72 44,108 52,144'), platoon('206,108 186,52 186,164')], {
      map: page([], ['140,78 156,66 172,76 176,108 172,140 156,150 140,138 136,108']),
    }),
    others: ['homely'],
    objective: { type: 'destroy', piece: 3 },
    turns: 14,
    feats: [losing(0), within(7)],
  },
  {
    id: 'gap',
    position: sketch(
      [platoon('84,88 76,108 84,128'), platoon('222,70 232,96 232,120 222,146 250,84 250,132')],
      {
        pace: 'all',
        map: page([
          '120,2 160,2 166,44 154,84 130,86 116,48',
          '130,132 154,130 166,172 160,214 120,214 116,170',
        ]),
      },
    ),
    others: ['headlong'],
    objective: { type: 'hold', flag: { x: 40, y: 108, radius: 18 } },
    turns: 8,
    feats: [losing(0), killing(6)],
  },
  {
    id: 'siege',
    position: sketch([platoon('120,56 104,96 104,122 122,164 92,108'), platoon('226,76 212,108 226,140')], {
      goal: 'bunker',
      bunkerHits: 3,
      pace: 'all',
      defender: 1,
      map: {
        ...page(['146,40 166,30 182,42 178,66 156,72', '148,150 170,144 184,160 176,182 152,178']),
        bunkers: [
          [14, 108],
          [246, 108],
        ],
      },
    }),
    others: ['steady'],
    objective: { type: 'destroy' },
    turns: 10,
    feats: [losing(2), within(6)],
  },
  {
    id: 'ring',
    position: sketch(
      [platoon('128,96 150,100 138,122'), platoon('26,50 30,170 246,42 254,160 140,206 150,10 16,110')],
      {
        pace: 'all',
        map: page([
          '88,84 102,74 110,90 106,118 92,124 84,106',
          '170,98 184,88 196,102 192,128 176,134',
          '122,48 146,42 160,54 146,66 126,64',
        ]),
      },
    ),
    others: ['swarming'],
    objective: { type: 'survive' },
    turns: 9,
    feats: [killing(5), losing(1)],
  },
  {
    id: 'messenger',
    position: sketch(
      [platoon('104,76 116,90 110,134'), platoon('196,84 204,130 240,124'), platoon('14,108')],
      {
        pace: 'all',
        map: page(['124,30 146,22 160,40 150,62 128,58'], ['120,168 140,156 164,164 166,186 138,194']),
      },
    ),
    others: ['lurking', 'courier'],
    objective: { type: 'escort', piece: 6, flag: { x: 240, y: 98, radius: 16 } },
    turns: 20,
    feats: [losing(1), killing(3)],
  },
  {
    id: 'examiner',
    position: sketch(
      [platoon('34,66 28,108 34,150'), platoon('244,36 250,72 252,108 250,144 244,180')],
      {
        map: page(
          ['96,60 114,50 128,64 120,86 100,84', '152,150 160,130 180,132 184,156 166,166'],
          ['126,100 142,92 156,104 152,118 134,120'],
        ),
      },
      ['standard', 'stub'],
    ),
    others: ['masterly'],
    objective: { type: 'destroy' },
    turns: 30,
    feats: [losing(1), within(24)],
  },
];

export const campaign: Campaign<Types> = {
  rules,
  missions,
  pieces: ({ tanks }) =>
    tanks.map(({ seat, at, alive }) => ({ seat, at: alive ? at : null, lives: Number(alive) })),
};
