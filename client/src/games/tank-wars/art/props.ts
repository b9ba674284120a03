// The things that stand on a table's obstacles. Each is built round the origin, in inches.
import { at } from '@tabletop-tanks/shared/basics/lists';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { mix, tone } from '../../../board/art/light';
import {
  ball,
  block,
  cylinder,
  moved,
  printed,
  prism,
  studded,
  turned,
  type Model,
  type Print,
  type Solid,
} from '../../../board/art/model';
import { glow } from '../../../board/art/particles';
import { disc, fillBox, seededRandom, type Painter } from '../../../ui/canvas';
import { brick, spaced, STUD_PITCH } from './bricks';

const BARK = '#6d4526';
const MATT = { gloss: 0.15 };

/** A fir of eight-sided slopes. */
export function firTree(radius: number, seed: number): Model {
  const leaf = mix('#4cbb4a', '#2aa558', seededRandom(seed)());
  const tiers = range(4).map((tier) => {
    const size = {
      z: radius * (0.75 + 0.5 * tier),
      radius: radius * (1 - 0.22 * tier),
      height: radius * 0.5,
    };
    const plate = cylinder({ ...size, taper: 0.62, sides: 8 }, tone(leaf, 0.08 * tier), { gloss: 0.8 });
    return tier === 3 ? studded(plate, [{ x: 0, y: 0 }], radius * 0.14) : plate;
  });
  return [
    cylinder({ radius: radius * 0.62, height: radius * 0.14 }, '#5a3a20'),
    ...moved([trunk(radius, 0.61)], { z: radius * 0.14 }),
    ...turned(tiers, 20 * seed),
  ];
}

export function leafyTree(radius: number, seed: number): Model {
  const random = seededRandom(seed);
  const leaf = mix('#6fc23a', '#b4c935', random() ** 2);
  const crown = range(5).map((lump) =>
    ball(
      {
        ...advance({ x: 0, y: 0 }, lump * 72 + seed * 31, radius * 0.52),
        z: radius * (1.25 + 0.2 * random()),
        radius: radius * 0.5,
      },
      tone(leaf, -0.12),
      MATT,
    ),
  );
  const apples = range(3).map((apple) =>
    ball(
      {
        ...advance({ x: 0, y: 0 }, apple * 115 + seed * 53, radius * 0.66),
        z: radius * 1.95,
        radius: radius * 0.1,
      },
      '#f0442c',
      { gloss: 1 },
    ),
  );
  return [
    trunk(radius, 0.9),
    ...crown,
    ball({ z: radius * 1.95, radius: radius * 0.56 }, leaf, MATT),
    ...apples,
  ];
}

function trunk(radius: number, height: number): Solid {
  return cylinder({ radius: radius * 0.2, height: radius * height, sides: 10 }, BARK);
}

export function boulder(radius: number, seed: number, colour: string): Model {
  const random = seededRandom(seed);
  const ring = range(7).map((corner) =>
    advance({ x: 0, y: 0 }, corner * 51.4 + 26 * random(), radius * (0.8 + 0.25 * random())),
  );
  const stone = tone(colour, 0.2 * random() - 0.1);
  const lower = prism(ring, { height: radius * (0.55 + 0.6 * random()), taper: 0.82 }, stone, MATT);
  const upper = prism(
    lower.cap,
    { z: at(lower.cap, 0).z, height: radius * 0.42, taper: 0.5 },
    tone(stone, 0.07),
    MATT,
  );
  return [lower, upper];
}

/** Puts a picture on each upright side of a box. It is painted round the side's middle, and told the side's width. */
function onEachSide(solid: Solid, paint: (width: number, side: number) => Painter): Solid {
  const prints = solid.base.map((corner, side): Print => {
    const next = at(solid.base, (side + 1) % solid.base.length);
    const width = Math.hypot(corner.x - next.x, corner.y - next.y);
    return {
      origin: {
        x: (corner.x + next.x) / 2,
        y: (corner.y + next.y) / 2,
        z: (corner.z + at(solid.cap, 0).z) / 2,
      },
      across: { x: (corner.x - next.x) / width, y: (corner.y - next.y) / width, z: 0 },
      down: { x: 0, y: 0, z: -1 },
      paint: paint(width, side),
    };
  });
  return { ...solid, prints };
}

/** A cottage with a ridge along x. */
export function house(length: number, width: number, seed: number): Model {
  const [wall, roof] = at(
    [
      ['#fff3d0', '#d9692c'],
      ['#ffe2a0', '#5d6f80'],
      ['#fffaf0', '#93583a'],
    ] as const,
    seed % 3,
  );
  const height = 2.1;
  const paintFront =
    (across: number, side: number): Painter =>
    (pen) => {
      const count = Math.max(1, Math.floor(across / 1.35));
      for (const bay of range(count)) {
        const x = ((bay + 0.5) / count - 0.5) * across;
        if (bay === Math.floor(count / 2) && side % 2 === 0) {
          fillBox(pen, '#5b371d', x - 0.36, -0.35, 0.72, 1.4, 0.12);
          disc(pen, '#ffc928', x + 0.18, 0.4, 0.06);
          continue;
        }
        fillBox(pen, '#fff', x - 0.4, -0.4, 0.8, 0.95, 0.06);
        for (const [dx, dy] of [
          [-0.32, -0.32],
          [0.04, -0.32],
          [-0.32, 0.11],
          [0.04, 0.11],
        ] as const)
          fillBox(pen, '#f7b93c', x + dx, dy, 0.28, 0.36);
      }
    };
  const walls = onEachSide(
    block({ length: length - 0.5, width: width - 0.5, height }, wall, {
      gloss: 0.3,
      layers: 0.42,
      isLamp: true,
    }),
    paintFront,
  );
  const rise = Math.min(0.75, width * 0.17);
  // Two courses of sloped bricks. Each shows a row of studs along the edges of its top.
  const slopes = [1, 0.55].flatMap((share, course) =>
    spaced(length - 0.2, 1.2).map((x, index, { length: count }) => {
      const [long, wide] = [(length - 0.2) / count, (width - 0.2) * share];
      const top = course === 0 ? 0.55 * wide + 2 * STUD_PITCH : 2 * STUD_PITCH;
      const colour = tone(roof, 0.1 * course + 0.07 * ((index + course) % 2));
      const size = { x, z: height + course * rise, length: long, height: rise, pitch: STUD_PITCH };
      const slope = brick({ ...size, width: Math.min(top, wide) }, colour);
      return {
        ...slope,
        base: slope.base.map((corner) => ({ ...corner, y: (Math.sign(corner.y) * wide) / 2 })),
      };
    }),
  );
  const chimney = { x: length / 2 - 0.9, z: height + 2 * rise, length: 0.8, width: 0.8, height: 0.6 };
  return [walls, ...slopes, brick({ ...chimney, pitch: STUD_PITCH }, '#f6f1e2')];
}

/** A stack of books, the lowest of which has this size. */
export function books(length: number, width: number, seed: number): Model {
  const covers = ['#1f6f78', '#e6b23c', '#8c3250', '#3c4a8c'];
  const thickness = 0.9;
  return range(3).flatMap((level) => {
    const [long, wide, colour] = [
      length * (0.97 - 0.1 * level),
      width * (0.97 - 0.1 * level),
      at(covers, (seed + level) % 4),
    ];
    const board = (z: number): Solid =>
      block({ z, length: long, width: wide, height: 0.08, round: 0.1 }, colour, { gloss: 0.3 });
    const paintCover: Painter = (pen) => {
      fillBox(pen, tone(colour, -0.3), -long / 2, -wide / 2, long, 0.4);
      pen.strokeStyle = '#f3d27a';
      pen.lineWidth = 0.06;
      pen.strokeRect(0.3 - long / 2, 0.65 - wide / 2, long - 0.6, wide - 0.95);
      for (const [line, share] of [0.5, 0.36, 0.2].entries())
        fillBox(
          pen,
          '#f3d27a',
          (line * 0.1 - 0.24) * long,
          0.18 - (share * wide) / 2,
          line < 2 ? 0.2 : 0.08,
          share * wide,
          0.08,
        );
    };
    const book = [
      board(0),
      block(
        { y: 0.03, z: 0.08, length: long - 0.22, width: wide - 0.28, height: thickness - 0.16 },
        '#fffaea',
        { gloss: 0, layers: 0.1, isLamp: true },
      ),
      block({ y: 0.08 - wide / 2, z: 0.08, length: long, width: 0.16, height: thickness - 0.16 }, colour),
      printed(board(thickness - 0.08), paintCover),
    ];
    return moved(turned(book, at([0, 186, -8], level)), { z: level * thickness });
  });
}

/** A mug of cocoa. With its handle it reaches `reach` from its middle. */
export function mug(reach: number): Model {
  const [radius, height, colour] = [reach * 0.62, reach * 1.15, '#f7f1e4'];
  const glaze = { gloss: 1 };
  const paintCocoa: Painter = (pen) => {
    disc(pen, '#a79f8e', 0, 0, radius * 0.86);
    glow(pen, 0, 0, radius * 0.78, '#8a5530', '#6b3d1f', '#4d2a14');
    for (const [x, y] of [
      [-0.2, -0.15],
      [0.22, 0.1],
      [-0.1, 0.28],
    ] as const)
      fillBox(
        pen,
        '#fff3ea',
        (x - 0.13) * radius,
        (y - 0.13) * radius,
        radius * 0.26,
        radius * 0.26,
        radius * 0.07,
      );
  };
  const handle = range(25).map((step) => {
    const { x, y } = advance({ x: 0, y: 0 }, 7.5 * step - 90, 1);
    return ball(
      { x: radius + 0.42 * reach * x, z: height * (0.52 + 0.28 * y), radius: 0.1 * reach },
      tone(colour, -0.14),
      { isLamp: true },
    );
  });
  return [
    cylinder({ radius, height: height * 0.35, sides: 28 }, colour, glaze),
    cylinder({ z: height * 0.35, radius, height: height * 0.3, sides: 28 }, '#2a9fb0', glaze),
    printed(
      cylinder({ z: height * 0.65, radius, height: height * 0.35, sides: 28 }, colour, glaze),
      paintCocoa,
    ),
    ...handle,
  ];
}
