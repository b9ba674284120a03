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
  pitched,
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
  medium: { length: 5, width: 2 },
  heavy: { length: 6, width: 3 },
  'super-heavy': { length: 8, width: 4 },
};

/** The height of the deck's top, where the turret stands. */
export const DECK_TOP = 1.7;
/** A tank sheds bricks in this many stages as it is hurt. */
export const WEAR_STAGES = 3;
const TRACK = { height: 1.1, width: 0.95 };
const PLATE = 0.55;

export const bothSides = <Item>(build: (side: number) => readonly Item[]): Item[] => [-1, 1].flatMap(build);

function track(x: number, y: number, length: number): Model {
  const { height, width } = TRACK;
  const paintWheels = (pen: Pen): void => {
    const count = Math.round(length / 1.05);
    for (const wheel of range(count)) {
      const along = (wheel / (count - 1) - 0.5) * (length - height);
      disc(pen, '#5b626c', along, 0, 0.39);
      disc(pen, PLASTIC.black, along, 0, 0.15);
    }
  };
  const paintTread = (pen: Pen): void => {
    for (const along of spaced(length - 0.7, 0.42))
      fillBox(pen, '#4d525b', along - 0.08, -0.42 * width, 0.17, 0.84 * width, 0.05);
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
    { gloss: 0.7 },
  );
  return {
    ...solid,
    cap: solid.cap.map((corner) => (corner.x > x ? { ...corner, z: corner.z - 0.6 } : corner)),
  };
}

function runningGear({ class: kind }: Design, colour: string): Model {
  const { length, width } = DECKS[kind];
  const out = (width + TRACK.width) / 2;
  if (kind === 'light') return bothSides((side) => [-1.2, 1.2].flatMap((x) => wheel(x, (side * width) / 2)));
  if (kind === 'super-heavy')
    return bothSides((side) => [-2.2, 2.2].flatMap((x) => track(x, side * out, 3.9)));
  const blade = bothSides((side) => [
    prism(
      [
        { x: 3.35, y: 0 },
        { x: 4.15, y: 0 },
        { x: 3.65, y: side * 2.55 },
        { x: 3.35, y: side * 2.55 },
      ],
      { z: 0.1, height: 1 },
      colour,
    ),
  ]);
  return [...bothSides((side) => track(0, side * out, length + 0.5)), ...(kind === 'heavy' ? blade : [])];
}

/** Guards over the tracks. Steel bricks take their place from the front, more of them for more Armor. */
function guardsOf({ class: kind, armor }: Design, colour: string): Part[] {
  const { length, width } = DECKS[kind];
  if (kind === 'light')
    return range(armor - 1).map((layer) =>
      block({ x: 2.15, z: 0.3 + layer * 0.3, length: 0.3, width: 2.6, height: 0.28 }, PLASTIC.steel),
    );
  const places = length - 1;
  const count = Math.round((places * (armor - 1)) / (CLASSES[kind].mostDice - 1) + 0.1);
  return range(places).flatMap((index) => {
    const size = {
      x: (places - 1) / 2 - index,
      z: TRACK.height,
      length: 1,
      width: 1,
      height: index < count ? 0.5 : 0.25,
    };
    const paint = index < count ? PLASTIC.steel : colour;
    return bothSides((side) => [brick({ ...size, y: (side * (width + 1)) / 2 }, paint)]);
  });
}

/** One exhaust pipe for a slow tank, and up to three for a fast one. */
function exhaustsOf({ class: kind, move }: Design): Model {
  const count = Math.ceil(move / 4);
  const pipes = range(count).map((pipe) =>
    tube(
      { x: DECKS[kind].length / 2, y: (pipe - (count - 1) / 2) * 0.55, z: 0.85, length: 0.55, radius: 0.22 },
      PLASTIC.copper,
      { gloss: 1 },
    ),
  );
  return turned(pipes, 180);
}

/** A fan of white canisters on the rear deck, each with a ball of smoke in its mouth. */
function smokeLaunchers({ class: kind }: Design): Model {
  const canister = [
    tube({ length: 1, radius: 0.3 }, PLASTIC.slate),
    ball({ x: 1.25, radius: 0.42 }, '#ffffff', { gloss: 0 }),
  ];
  return [-1, 0, 1].flatMap((place) =>
    moved(turned(pitched(canister, 42), 180 - place * 38), {
      x: 0.5 - DECKS[kind].length / 2,
      y: place * 0.62,
      z: DECK_TOP + 0.25,
    }),
  );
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
          pitch: width === 3 ? 0.9 : 1,
        },
        colour,
      ),
    ]),
  );
  const isLeft = (_: Part, index: number): boolean => ((index * 0.618 + 0.05) % 1) * 4.6 >= wear;
  const lamps = bothSides((side) => [
    ball({ x: length / 2 - 0.3, y: side * (width / 2 - 0.35), z: DECK_TOP - 0.2, radius: 0.22 }, '#fff0a0', {
      isLamp: true,
    }),
  ]);
  return [
    ...runningGear(design, colour),
    block({ x: -0.5, z: 0.35, length: length - 1, width, height: z - 0.35 }, '#34302f', { gloss: 0.1 }),
    block({ x: length / 2 - 0.5, z: 0.35, length: 1, width, height: z - 0.7 }, tone(colour, -0.25)),
    slope(length / 2 - 0.5, width, colour),
    ...lamps.slice(wear > 1 ? 1 : 0),
    ...deck.filter(isLeft),
    ...guardsOf(design, colour).filter(isLeft),
    ...exhaustsOf(design),
    ...(has(design, 'smoke-launcher') ? smokeLaunchers(design) : []),
  ];
}
