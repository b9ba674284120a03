import { range } from 'es-toolkit';
import { ok } from '../../../basics/result';
import type { Dice } from '../../../engine/dice';
import type { MapFormat } from '../../../engine/maps';
import { isFileOf } from '../../../files/fields';
import { makeJsonMap } from '../../../files/json-map';
import { canCross } from '../../../geometry/crossing';
import type { Outline } from '../../../geometry/outline';
import { advance } from '../../../geometry/point';
import { outlineOf, scatterOutlines } from '../../../geometry/symmetry';
import { TANK_WIDTH } from '../rules/pencil';
import { phrase } from '../rules/phrases';
import { HOME_DEPTH } from '../rules/placing';
import { rules } from '../rules/rules';
import { PAGE, pageSchema, type Page } from './page';

/** Generated shapes stay this far from the edges, which keeps the starting zones and bunkers clear. */
const MARGIN = { x: 48, y: 14 };

/** The narrowest gap, in mm, that counts as passable. A line fits through any gap, but players cannot aim so finely. */
const NARROWEST_PASS = 5;

function drawBlob(dice: Dice): Outline {
  const radius = 13 + 14 * dice.uniform();
  const along = (length: number, margin: number): number =>
    margin + radius + (length - 2 * (margin + radius)) * dice.uniform();
  const centre = { x: along(PAGE.width, MARGIN.x), y: along(PAGE.height, MARGIN.y) };
  const [tilt, lobes] = [360 * dice.uniform(), 1 + dice.roll(2)];
  return outlineOf(
    range(12).map((corner) =>
      advance(
        centre,
        tilt + corner * 30,
        radius * (0.76 + 0.16 * Math.cos((lobes * corner * Math.PI) / 6) + 0.08 * dice.uniform()),
      ),
    ),
  );
}

function generate(dice: Dice): Page {
  const pairs = scatterOutlines(1 + dice.roll(3), () => drawBlob(dice), {
    symmetry: 'half-turn',
    size: PAGE,
    gap: 2 * TANK_WIDTH,
  });
  const lakes = pairs.filter((_, index) => index > 0 && dice.roll(3) > 1);
  return {
    ...pageSchema.parse({}),
    mountains: pairs.filter((pair) => !lakes.includes(pair)).flat(),
    lakes: lakes.flat(),
  };
}

export const maps: MapFormat<Page> = {
  extension: 'json',
  read(file) {
    if (!('json' in file) || !isFileOf(rules.id, ['mountains', 'lakes', 'bunkers'], file.json)) return null;
    const options = rules.configure({ map: file.json }, 2);
    return options.ok ? ok({ map: options.value.map, warnings: [] }) : options;
  },
  // Shots pass over lakes, so only mountains can separate the two sides.
  checkPlayable: ({ mountains }) =>
    canCross(PAGE, HOME_DEPTH, mountains, NARROWEST_PASS / 2) ? [] : [phrase('page-split')],
  write: makeJsonMap,
  request: (page) => page,
  generate,
  report({ name, mountains, lakes }) {
    const counts = { mountains: mountains.length, lakes: lakes.length };
    return {
      summary: phrase('page-summary', { name, ...counts }),
      facts: { kind: 'map', game: rules.id, ...counts },
    };
  },
};
