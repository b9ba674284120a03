import { signal } from '@preact/signals';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import { MAX_TURN_SEATS } from '@tabletop-tanks/shared/engine/seats';
import type { GameMap } from '@tabletop-tanks/shared/games/table-tank/maps/game-map';
import { parseMap } from '@tabletop-tanks/shared/games/table-tank/maps/map-text';
import {
  DIRECTIONS,
  MAX_SIDE,
  MIN_SIDE,
  type Cell,
  type Direction,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import { MAX_LEVEL, type Base } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import {
  boardSize,
  TERRAIN_BY_SYMBOL,
  terrainAt,
} from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { between, distance } from '@tabletop-tanks/shared/geometry/point';
import { SYMMETRIES } from '@tabletop-tanks/shared/geometry/symmetry';
import { range } from 'es-toolkit';
import type { Graphics } from 'pixi.js';
import type { VNode } from 'preact';
import type { Tool } from '../../../board/stage';
import type { PieceProps } from '../../../board/world';
import { t as common } from '../../../text';
import type { Art } from '../../../ui/canvas';
import { Choice, IconButton, Stepper } from '../../../ui/controls';
import type { MapDocument, MapEditor, Toolkit } from '../../common/maps/editor';
import { Palette } from '../../common/maps/palette';
import { paintFloor, paintPieces } from '../art/board';
import { basePieces, headquartersPiece, terrainPieces } from '../art/scenery';
import { tankPiece } from '../art/tank';
import { CELL, cellAt } from '../layout';
import { drawLane } from '../marks';
import { t } from '../text';
import { MOST_NPCS, paint, placeBase, resize, toggleHeadquarters, toggleNpc, withBaseCount } from './edits';

const TERRAINS = Object.entries(TERRAIN_BY_SYMBOL);
const ORIGIN = { x: 0, y: 0 };

/** One cell with its pieces, for the palette. */
function sample(symbol: string, pieces: readonly PieceProps[], bases: readonly Base[] = []): Art {
  return {
    box: { x: -9, y: -18, width: CELL + 18, height: CELL + 18 },
    paint(pen) {
      paintFloor(pen, { board: [symbol], bases });
      paintPieces(pen, pieces);
    },
  };
}

function createToolkit(doc: MapDocument<GameMap>): Toolkit {
  const chosen = signal('#');
  const [base, level, facing] = [signal(0), signal(1), signal<Direction>('south')];
  const tools = [
    ...TERRAINS.map(([id, terrain]) => ({
      id,
      name: t(terrain),
      art: sample(id, terrainPieces(terrain, ORIGIN)),
    })),
    {
      id: 'base',
      name: t('base-tool'),
      art: sample('.', basePieces(0, ORIGIN), [{ cell: ORIGIN, facing: 'east' }]),
    },
    {
      id: 'npc',
      name: t('npc-tool'),
      art: sample('.', [tankPiece({ seat: null, level: 2, cell: ORIGIN, facing: 'east' })]),
    },
    { id: 'headquarters', name: t('headquarters-tool'), art: sample('.', [headquartersPiece(0, ORIGIN)]) },
  ];
  /** How many bases the picker offers. Headquarters must be placed in base order. */
  const baseCount = (): number => {
    const { bases, headquarters = [] } = doc.map.value;
    return Math.min(bases.length, chosen.value === 'headquarters' ? headquarters.length + 1 : MAX_TURN_SEATS);
  };
  const baseIndex = (): number => Math.min(base.value, baseCount() - 1);

  const use = (map: GameMap, cell: Cell): GameMap => {
    const symmetry = doc.symmetry.value;
    if (!terrainAt(map.board, cell)) return map;
    if (chosen.value === 'base') return placeBase(map, baseIndex(), { cell, facing: facing.value }, symmetry);
    if (chosen.value === 'headquarters') return toggleHeadquarters(map, baseIndex(), cell, symmetry);
    return chosen.value === 'npc'
      ? toggleNpc(map, { cell, facing: facing.value, level: level.value }, symmetry)
      : paint(map, cell, chosen.value, symmetry);
  };
  const tool: Tool = {
    press(start) {
      if (!(chosen.value in TERRAIN_BY_SYMBOL) || !terrainAt(doc.map.value.board, cellAt(start))) return null;
      let [map, last] = [doc.map.value, start];
      return doc.drag((point) => {
        // A fast drag skips cells between pointer events, so paint the cells in between too.
        const steps = Math.ceil(distance(last, point) / (CELL / 4)) + 1;
        const painted = range(steps + 1).reduce(
          (sofar, index) => use(sofar, cellAt(between(last, point, index / steps))),
          map,
        );
        last = point;
        return painted.board.join() === map.board.join() ? map : (map = painted);
      });
    },
    tap(point) {
      const map = use(doc.map.value, cellAt(point));
      if (map.npcs.length > Math.max(MOST_NPCS, doc.map.value.npcs.length))
        doc.objection.value = t('enough-npcs', { max: MOST_NPCS });
      else doc.commit(map);
    },
    hover: (point) => terrainAt(doc.map.value.board, cellAt(point)) !== null,
  };

  const panel = (): VNode => {
    const map = doc.map.value;
    const size = boardSize(map.board);
    const numbered = (count: number, first: number): (readonly [number, string])[] =>
      range(count).map((index) => [index + first, String(index + 1)]);
    return (
      <>
        <Palette chosen={chosen} tools={tools} />
        {chosen.value === 'base' && (
          <Stepper
            label={common('players')}
            value={map.bases.length}
            min={2}
            max={MAX_TURN_SEATS}
            onChange={(count) => doc.commit(withBaseCount(map, count))}
          />
        )}
        {['base', 'headquarters'].includes(chosen.value) && (
          <Choice
            label={t('base-tool')}
            value={baseIndex()}
            choices={numbered(baseCount(), 0)}
            onChange={(index) => (base.value = index)}
          />
        )}
        {chosen.value === 'npc' && (
          <Choice
            label={t('npc-level')}
            value={level.value}
            choices={numbered(MAX_LEVEL, 1)}
            onChange={(value) => (level.value = value)}
          />
        )}
        {chosen.value in TERRAIN_BY_SYMBOL ? (
          <div class="row spread sizes">
            {(['width', 'height'] as const).map((side) => (
              <Stepper
                key={side}
                label={t(side)}
                value={size[side]}
                min={MIN_SIDE}
                max={MAX_SIDE}
                onChange={(length) =>
                  doc.commit(resize(map, { ...size, [side]: length }, doc.symmetry.value))
                }
              />
            ))}
          </div>
        ) : chosen.value === 'headquarters' ? (
          <small>{t('headquarters-help')}</small>
        ) : (
          <>
            <div class="field" role="group" aria-label={t('facing')}>
              <span>{t('facing')}</span>
              <div class="row tight">
                {DIRECTIONS.map((way) => (
                  <IconButton
                    key={way}
                    icon={way}
                    label={t(way)}
                    pressed={way === facing.value}
                    onClick={() => (facing.value = way)}
                  />
                ))}
              </div>
            </div>
            <small>{t(chosen.value === 'npc' ? 'npc-help' : 'base-help')}</small>
          </>
        )}
      </>
    );
  };

  const draw = (ink: Graphics): void => {
    const { board, npcs } = doc.shown.value;
    for (const npc of npcs) drawLane(ink, { board, npcs, players: [] }, { ...npc, seat: null });
  };
  return { tool, panel, draw, cell: CELL };
}

export const editor: MapEditor<GameMap> = {
  blank: unwrap(parseMap(`1......\n${'.......\n'.repeat(5)}......2`)),
  symmetries: SYMMETRIES,
  restore: (text) => unwrap(parseMap(text)),
  maxSeats: ({ bases }) => bases.length,
  trialOptions: ({ bases, headquarters }) =>
    headquarters?.length === bases.length ? { goal: 'headquarters' } : {},
  createToolkit,
};
