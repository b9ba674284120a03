// A tank as a piece on the table, in inches.
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import {
  CLASSES,
  has,
  type Design,
  type TankClass,
} from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import { ROCKETS, type Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { advance } from '@tabletop-tanks/shared/geometry/point';
import { range } from 'es-toolkit';
import { mix } from '../../../board/art/light';
import { ball, moved, rolled, scaled, turned, type Model } from '../../../board/art/model';
import { seatStyleOf } from '../../../board/art/seat-style';
import { figure, type Figure } from '../../../board/art/figure';
import { brick, flyingBrick, PLASTIC } from './bricks';
import { DECKS, hullModel, runningGear, WEAR_STAGES } from './hull';
import { turretModel } from './turret';

/** A model is as long as one of real bricks would be, but has fewer and larger studs, to be seen from afar. */
const LENGTHS: Readonly<Record<TankClass, number>> = {
  light: 1.26,
  medium: 1.95,
  heavy: 2.8,
  'super-heavy': 3.78,
};

export function lengthOfModel({ class: kind }: Design): number {
  return LENGTHS[kind];
}

/** The size of one of the model's studs. */
export function studOf(design: Design): number {
  return lengthOfModel(design) / (DECKS[design.class].length + 0.5);
}

/** Plastic is brighter than the side's colour on the page. */
const plasticOf = (seat: Seat | null): string => mix('#6a6a6a', seatStyleOf(seat).colour, 1.22);

const designKey = ({ class: kind, move, range, damage, armor, specialties }: Design): string =>
  [kind, move, range, damage, armor, ...specialties].join();

type TankLook = Pick<Tank, 'design'> & { readonly seat: Seat | null } & Partial<
    Pick<Tank, 'hitPoints' | 'rockets' | 'disabled'>
  >;

/** A tank's hull and turret. A hurt tank has bricks missing, and a disabled one is dull. */
export function tankFigures({ design, seat, hitPoints, rockets = ROCKETS, disabled = false }: TankLook): {
  body: Figure;
  turret: Figure;
} {
  const full = CLASSES[design.class].hitPoints;
  const wear = Math.ceil(WEAR_STAGES * (1 - (hitPoints ?? full) / full));
  const side = seatStyleOf(seat);
  const colour = disabled ? mix(side.colour, '#4a4d55', 0.55) : plasticOf(seat);
  const key = `${designKey(design)} ${colour}`;
  const left = has(design, 'rocket') ? rockets : 0;
  return {
    body: {
      ...figure(`hull ${key} ${wear}`, () => scaled(hullModel(design, colour, wear), studOf(design))),
      isOutlined: true,
    },
    turret: {
      ...figure(`turret ${key} ${left}`, () =>
        scaled(turretModel(design, side, colour, left), studOf(design)),
      ),
      isOutlined: true,
    },
  };
}

/** The whole tank as one model, with its turret turned by `aim`. */
export function tankModel(look: TankLook, aim = 0): Model {
  const { body, turret } = tankFigures(look);
  return [...body.model(), ...turned(turret.model(), aim)];
}

/** The bricks that fly off a tank. */
export function debrisOf(seat: Seat): Figure[] {
  const colour = plasticOf(seat);
  return [flyingBrick(colour, 1), flyingBrick(PLASTIC.steel, 1), flyingBrick(colour, 2)];
}

/** A heap of scorched bricks, on the tracks or wheels that carried them, with a few strewn round it. */
export function wreckFigure({ design, seat }: Pick<Tank, 'design' | 'seat'>): Figure {
  const colour = plasticOf(seat);
  const colours = [mix(colour, PLASTIC.black, 0.35), PLASTIC.slate, mix(colour, PLASTIC.black, 0.7)];
  return figure(`wreck ${design.class} ${colour}`, () => {
    const bricks = range(DECKS[design.class].length + 2).flatMap((index) => {
      const size = { length: 2, width: index % 4 === 0 ? 2 : 1, height: 0.7 };
      const loose = turned(rolled([brick(size, at(colours, index % 3))], index % 2 ? 22 : -12), index * 67);
      const { x, y } = advance({ x: 0, y: 0 }, index * 137.5, Math.sqrt(index));
      return moved(loose, { x: 1.15 * x, y: 0.8 * y, z: 1.9 - 0.14 * index });
    });
    const strewn = range(6).flatMap((index) =>
      moved(
        turned([brick({ length: 2, width: 1, height: 0.6 }, index % 3 ? colour : PLASTIC.steel)], index * 83),
        advance({ x: 0, y: 0 }, index * 137.5, 0.5 * DECKS[design.class].length + 1.5 + 0.3 * index),
      ),
    );
    return scaled([...runningGear(design), ...bricks, ...strewn], studOf(design));
  });
}

/** One brick that a tank has lost, 1 unit long. */
export function lostBrick(seat: Seat): Figure {
  const colour = plasticOf(seat);
  return figure(`lost brick ${colour}`, () =>
    scaled([brick({ length: 2, width: 1, height: 0.6 }, colour)], 0.5),
  );
}

/** A tuft of cotton wool, as a wargamer's smoke. */
export const COTTON = figure('cotton', () =>
  range(4).map((lump) =>
    ball(
      {
        ...advance({ x: 0, y: 0 }, lump * 125, lump === 3 ? 0 : 0.5),
        z: lump === 3 ? 1.1 : 0.55,
        radius: 0.55 + lump * 0.03,
      },
      '#f4f4f0',
      { gloss: 0, isLamp: true },
    ),
  ),
);
