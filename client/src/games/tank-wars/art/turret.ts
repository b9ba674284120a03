// A tank's turret and weapons, built from its design. It faces along x, and lengths are in studs.
import {
  CLASSES,
  gunCount,
  has,
  weaponDice,
  type Design,
  type Specialty,
  type TankClass,
} from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { advance } from '@tabletop-tanks/shared/geometry/point';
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
  tube,
  type Model,
  type Vector,
} from '../../../board/art/model';
import { paintEmblem, type SeatStyle } from '../../../board/art/seat-style';
import { disc, withTransform } from '../../../ui/canvas';
import { EMP_COLOUR, PLASTIC, SHIELD_COLOUR } from './bricks';
import { bothSides, DECK_TOP } from './hull';

const TURRETS: Readonly<
  Record<TankClass, { readonly length: number; readonly width: number; readonly round: number }>
> = {
  light: { length: 1.8, width: 1.8, round: 0.89 },
  medium: { length: 2.6, width: 2.4, round: 1 },
  heavy: { length: 3.4, width: 3, round: 0.5 },
  'super-heavy': { length: 4.2, width: 3.8, round: 1.1 },
};
const RING = 0.4;
const HEIGHT = 1.15;
const GUN_HEIGHT = DECK_TOP + RING + HEIGHT / 2;
const ARTILLERY_PITCH = 32;

/** The barrel gets longer with Range and thicker with Damage. */
function barrelOf(design: Design): { length: number; radius: number } {
  return {
    length: (0.85 + design.range / 17) * (1 + TURRETS[design.class].length / 2),
    radius: 0.23 + (0.16 * weaponDice(design)) / CLASSES[design.class].mostDice,
  };
}

function gun(design: Design, colour: string): Model {
  const { length, radius } = barrelOf(design);
  const mouth = (size: number, paint: string): Model =>
    moved(
      pitched(
        [
          printed(cylinder({ radius: size, height: 0.5, sides: 14 }, paint), (pen) =>
            disc(pen, '#0c0c10', 0, 0, size * 0.6),
          ),
        ],
        -90,
      ),
      { x: length },
    );
  const isArtillery = has(design, 'artillery-cannon');
  const bore = isArtillery ? radius * 1.55 : radius;
  const barrels = has(design, 'automatic-fire')
    ? [
        ...[-1, 0, 1].map((y) =>
          tube({ x: 0.5, y: y * 0.34, z: y === 0 ? 0.2 : 0, length, radius: 0.16 }, PLASTIC.steel, {
            gloss: 1,
          }),
        ),
        ...[0.45, 0.85].map((share) =>
          block({ x: 0.5 + length * share, z: 0.36, length: 0.28, width: 1.1, height: 0.06 }, PLASTIC.gold),
        ),
      ]
    : [
        tube({ x: 0.5, length: length - 0.5, radius: bore }, isArtillery ? PLASTIC.white : PLASTIC.steel, {
          gloss: 1,
        }),
      ];
  const muzzle = has(design, 'explosive-shell')
    ? [
        ball({ x: length + 0.45, radius: bore + 0.34 }, PLASTIC.orange, { gloss: 1 }),
        tube({ x: length + bore + 0.7, length: 0.25, radius: 0.2 }, PLASTIC.black),
      ]
    : has(design, 'automatic-fire')
      ? []
      : mouth(bore + 0.11, PLASTIC.black);
  const parts = [
    tube({ length: 0.5, radius: Math.min(0.55, bore + 0.22) }, tone(colour, -0.2)),
    ...barrels,
    ...muzzle,
  ];
  return isArtillery ? pitched(parts, ARTILLERY_PITCH) : parts;
}

const arm = (length: number): Model => [
  block({ x: length / 2, z: -0.3, length, width: 0.55, height: 0.3 }, PLASTIC.slate),
];

/** What stands in a gun's place. */
const REPLACEMENTS: Partial<Record<Specialty, () => Model>> = {
  'shield-generator': () => [
    ...arm(0.4),
    cylinder({ x: 1.15, z: -0.3, radius: 0.9, height: 0.35 }, PLASTIC.white),
    ball({ x: 1.15, z: 0.75, radius: 0.8 }, SHIELD_COLOUR, { gloss: 1, isLamp: true }),
  ],
  emp: () => [
    ...arm(0.4),
    ...range(3).flatMap((coil) => [
      cylinder({ x: 1.05, z: -0.3 + coil * 0.55, radius: 0.8 - coil * 0.14, height: 0.22 }, PLASTIC.copper, {
        gloss: 1,
      }),
      cylinder({ x: 1.05, z: -0.08 + coil * 0.55, radius: 0.22, height: 0.33 }, PLASTIC.black),
    ]),
    ball({ x: 1.05, z: 1.8, radius: 0.48 }, EMP_COLOUR, { gloss: 1, isLamp: true }),
  ],
  'close-combat-weapon': () => [
    ...arm(1.5),
    prism(
      range(32).map((corner) =>
        advance({ x: 1.45, y: 0 }, corner * 11.25 - (corner % 2) * 10, corner % 2 ? 1.1 : 1.38),
      ),
      { height: 0.1 },
      PLASTIC.steel,
      { gloss: 0.9 },
    ),
    cylinder({ x: 1.45, z: 0.1, radius: 0.75, height: 0.04 }, '#8793a1'),
    cylinder({ x: 1.45, z: 0.14, radius: 0.3, height: 0.2, sides: 6 }, PLASTIC.black),
  ],
};

/** Two rails, with a rocket on each that has not been fired. */
function rocketRails(width: number, rockets: number): Model {
  return bothSides((side) => {
    const rocket = [
      tube({ x: -1.3, length: 0.4, radius: 0.32, taper: 0.7, sides: 8 }, PLASTIC.slate),
      tube({ x: -0.9, length: 1.6, radius: 0.24 }, '#ffffff', { gloss: 0.8 }),
      tube({ x: 0.7, length: 0.75, radius: 0.25, taper: 0.05 }, PLASTIC.gold, { gloss: 0.9 }),
    ];
    const rail = block({ z: -0.46, length: 1.5, width: 0.4, height: 0.14 }, PLASTIC.black);
    return moved(pitched([rail, ...(rockets > (side + 1) / 2 ? rocket : [])], 8), {
      y: side * (width / 2 + 0.3),
      z: GUN_HEIGHT + 0.35,
    });
  });
}

export function turretModel(design: Design, side: SeatStyle, colour: string, rockets: number): Model {
  const { length, width, round } = TURRETS[design.class];
  const weapons = [
    ...range(gunCount(design)).map(() => gun(design, colour)),
    ...design.specialties.flatMap((specialty) =>
      REPLACEMENTS[specialty] ? [REPLACEMENTS[specialty]()] : [],
    ),
  ];
  const top = DECK_TOP + RING + HEIGHT;
  const hatch = printed(
    cylinder({ z: top, radius: 0.38 * width, height: 0.14 }, PLASTIC.white, { gloss: 0.3 }),
    (pen) =>
      withTransform(pen, { x: 0, y: 0 }, Math.PI / 2, () => paintEmblem(pen, side, 0.31 * width, colour)),
  );
  return [
    cylinder({ z: DECK_TOP, radius: 0.5 * width, height: RING }, PLASTIC.black),
    block({ z: DECK_TOP + RING, length, width, height: HEIGHT, round }, colour, { gloss: 0.6 }),
    hatch,
    ...weapons.flatMap((weapon, index) =>
      moved(weapon, { x: length / 2, y: (index - (weapons.length - 1) / 2) * 1.9, z: GUN_HEIGHT }),
    ),
    ...(has(design, 'rocket') ? rocketRails(width, rockets) : []),
  ];
}

/** The tip of the gun, from the middle of the tank's base. */
export function muzzleOf(design: Design): Vector {
  const { x, y } = advance(
    { x: 0, y: 0 },
    has(design, 'artillery-cannon') ? ARTILLERY_PITCH : 0,
    barrelOf(design).length + 0.6,
  );
  return { x: TURRETS[design.class].length / 2 + x, y: 0, z: GUN_HEIGHT + y };
}
