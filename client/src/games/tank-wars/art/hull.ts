// A tank's hull, built from its design. It faces along x, and lengths are in studs.
import {
  CLASSES,
  has,
  type Design,
  type TankClass,
} from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { range } from 'es-toolkit';
import { tone } from '../../../board/art/light';
import {
  ball,
  block,
  cylinder,
  moved,
  printed,
  prism,
  rolled,
  tube,
  turned,
  type Model,
  type Part,
  type Solid,
} from '../../../board/art/model';
import { disc, fillBox, type Pen } from '../../../ui/canvas';
import { brick, PLASTIC, spaced } from './bricks';

/** The deck of each class. Each also has its own running gear: wheels, tracks, tracks and a blade, or four tracks. */
export const DECKS: Readonly<Record<TankClass, { readonly length: number; readonly width: number }>> = {
  light: { length: 4, width: 2 },
  medium: { length: 6, width: 3 },
  heavy: { length: 8, width: 4 },
  'super-heavy': { length: 10, width: 5 },
};

/** The height of the deck's top, where the turret stands. */
export const DECK_TOP = 1.85;
/** A tank sheds bricks in this many stages as it is hurt. */
export const WEAR_STAGES = 3;
const TRACK = { height: 1, width: 0.65 };
const ARMOR = '#d3d9df';
const PLATE = 0.95;

export const bothSides = <Item>(build: (side: number) => readonly Item[]): Item[] => [-1, 1].flatMap(build);

function track(x: number, y: number, length: number): Model {
  const { height, width } = TRACK;
  const paintWheels = (pen: Pen): void => {
    const count = Math.round(length / 1.05);
    for (const wheel of range(count)) {
      const along = (wheel / (count - 1) - 0.5) * (length - height);
      disc(pen, '#6d7580', along, 0, 0.3);
      disc(pen, PLASTIC.black, along, 0, 0.15);
    }
  };
  const paintTread = (pen: Pen): void => {
    for (const along of spaced(length - 0.7, 0.42))
      fillBox(pen, '#5c626c', along - 0.08, -0.42 * width, 0.17, 0.84 * width, 0.05);
  };
  const down = { x: 0, y: 0, z: -1 };
  const belt = block(
    { z: -width / 2, length, width: height, height: width, round: height / 2.1 },
    PLASTIC.black,
    { gloss: 0.25 },
  );
  const prints = [
    {
      origin: { x: 0, y: 0, z: height / 2 },
      across: { x: 1, y: 0, z: 0 },
      down: { x: 0, y: 1, z: 0 },
      paint: paintTread,
    },
    ...bothSides((side) => [
      {
        origin: { x: 0, y: (side * width) / 2, z: 0 },
        across: { x: side, y: 0, z: 0 },
        down,
        paint: paintWheels,
      },
    ]),
  ];
  return moved(
    rolled([belt], 90).map((part) => ({ ...part, prints })),
    { x, y, z: height / 2 },
  );
}

function wheel(x: number, y: number): Model {
  const tyre = printed(
    cylinder({ radius: 0.72, height: 0.75 }, PLASTIC.black, { gloss: 0.2, layers: 0.2 }),
    (pen) => {
      disc(pen, PLASTIC.gold, 0, 0, 0.4);
      disc(pen, PLASTIC.black, 0, 0, 0.14);
    },
  );
  return moved(rolled([tyre], -90 * Math.sign(y)), { x, y, z: 0.72 });
}

/** A brick whose top slopes down to the front. */
function slope(x: number, width: number, colour: string): Solid {
  const solid = block(
    { x, z: DECK_TOP - PLATE - 0.35, length: 1, width: width - 0.03, height: PLATE + 0.35 },
    colour,
    { gloss: 0.2 },
  );
  return {
    ...solid,
    cap: solid.cap.map((corner) => (corner.x > x ? { ...corner, z: corner.z - 0.6 } : corner)),
  };
}

export function runningGear({ class: kind }: Design): Model {
  const { length, width } = DECKS[kind];
  const out = (width + TRACK.width) / 2;
  if (kind === 'light') return bothSides((side) => [-1.2, 1.2].flatMap((x) => wheel(x, (side * width) / 2)));
  if (kind === 'super-heavy')
    return bothSides((side) => [-2.7, 2.7].flatMap((x) => track(x, side * out, 4.9)));
  const tracks = bothSides((side) => track(0, side * out, length));
  if (kind === 'medium') return tracks;
  const front = length / 2;
  const blade = bothSides((side) => [
    prism(
      [
        { x: front, y: 0 },
        { x: front + 0.55, y: 0 },
        { x: front + 0.25, y: side * 2.3 },
        { x: front, y: side * 2.3 },
      ],
      { z: 0.1, height: 0.9 },
      PLASTIC.steel,
    ),
  ]);
  return [...tracks, ...blade];
}

/** Steel plates over the tracks, from the front: longer for more Armor, and taller for the most. */
function armorOf({ class: kind, armor }: Design): Part[] {
  const { length, width } = DECKS[kind];
  const share = (armor - 1) / (CLASSES[kind].mostDice - 1);
  if (kind === 'light')
    return armor > 1 ? [block({ x: 2.15, z: 0.3, length: 0.3, width: 2.4, height: 0.3 + share }, ARMOR)] : [];
  const studs = Math.ceil(Math.min(1, 1.3 * share) * (length - 1));
  const size = {
    x: (length - 1 - studs) / 2,
    z: TRACK.height,
    length: studs,
    width: 0.6,
    height: share > 0.6 ? 0.6 : 0.3,
  };
  return studs > 0 ? bothSides((side) => [brick({ ...size, y: side * (width / 2 + 0.3) }, ARMOR)]) : [];
}

/** One exhaust pipe for a slow tank, and up to three for a fast one. */
function exhaustsOf({ class: kind, move }: Design): Model {
  const count = Math.ceil(move / 4);
  const pipes = range(count).map((pipe) =>
    tube(
      { x: DECKS[kind].length / 2, y: (pipe - (count - 1) / 2) * 0.55, z: 0.85, length: 0.55, radius: 0.22 },
      PLASTIC.slate,
      { gloss: 1 },
    ),
  );
  return turned(pipes, 180);
}

/** A funnel on the rear deck, with a puff of smoke on top. */
function smokeLauncher({ class: kind }: Design): Model {
  const puff = range(3).map((lump) =>
    ball(
      { x: -0.12 * lump ** 2, y: 0.2 * (lump % 2), z: 1.35 + 0.55 * lump, radius: 0.28 + 0.11 * lump },
      tone('#aeb4bc', 0.2 * lump),
      { gloss: 0 },
    ),
  );
  const funnel = [
    cylinder({ radius: 0.5, height: 0.85 }, PLASTIC.slate, { gloss: 1 }),
    cylinder({ z: 0.85, radius: 0.62, height: 0.25 }, PLASTIC.gold),
  ];
  return moved([...funnel, ...puff], { x: 0.7 - DECKS[kind].length / 2, z: DECK_TOP });
}

/** `wear` runs from 0 for an unhurt tank to `WEAR_STAGES`, and takes bricks off the deck and the armor. */
export function hullModel(design: Design, colour: string, wear: number): Model {
  const { length, width } = DECKS[design.class];
  const z = DECK_TOP - PLATE;
  const deck = range(length - 1).flatMap((row) =>
    bothSides((side) => [
      brick(
        {
          x: row + 0.5 - length / 2,
          y: (side * width) / 4,
          z,
          length: 1,
          width: width / 2,
          height: PLATE,
          pitch: width % 2 ? 1.2 : 1,
        },
        colour,
      ),
    ]),
  );
  const isLeft = (_: Part, index: number): boolean => ((index * 0.618 + 0.05) % 1) * 7 >= wear;
  const lamps = bothSides((side) => [
    ball({ x: length / 2 - 0.3, y: side * (width / 2 - 0.35), z: DECK_TOP - 0.2, radius: 0.22 }, '#fff0a0', {
      isLamp: true,
    }),
  ]);
  return [
    ...runningGear(design),
    brick({ x: -0.5, z: 0.35, length: length - 1, width, height: z - 0.35 }, tone(colour, -0.4)),
    block({ x: length / 2 - 0.5, z: 0.35, length: 1, width, height: z - 0.7 }, tone(colour, -0.25)),
    slope(length / 2 - 0.5, width, colour),
    ...lamps.slice(wear > 1 ? 1 : 0),
    ...deck.filter(isLeft),
    ...armorOf(design).slice(wear < WEAR_STAGES ? 0 : 1),
    ...exhaustsOf(design),
    ...(has(design, 'smoke-launcher') ? smokeLauncher(design) : []),
  ];
}
