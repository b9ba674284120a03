import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import {
  makeCellName,
  parseCellName,
  sameCell,
  type Cell,
} from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { tanksOnBoard, type Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { allCells, terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import type { Point } from '@tabletop-tanks/shared/geometry/point';
import { isEqual, range } from 'es-toolkit';
import type { Container } from 'pixi.js';
import type { PastEvent } from '../../board/playback/past';
import { Backdrop } from '../../board/stage';
import { goalFlag, World, type Piece, type PieceProps, type PieceSet } from '../../board/world';
import { seededRandom, type Box } from '../../ui/canvas';
import type { SceneContext } from '../common/game-view';
import { partyBadge, pennantOf } from '../common/scene';
import { Spotlight } from '../../board/world/spotlight';
import { paintFloor, paintTray } from './art/board';
import { cratePiece, parachutePiece } from './art/crate';
import { sceneryOf } from './art/scenery';
import { ghostPiece, tankPiece } from './art/tank';
import { GLINT } from './art/tiles';
import { boardBox, CELL, cellAt, centreOf } from './layout';
import { marksLeftBy } from './memory';
import type { Planner } from './planner';
import { restingBarrel, sidelinesOf, spareTanks, type Sidelines } from './sidelines';

const BOARD_PIXELS = 2048;
/** Glints twinkle in this many groups, each in its own time. */
const GLINT_GROUPS = 3;
const NEXT_CRATE = 'next';
const BADGE_RADIUS = 0.42 * CELL;

const idOf = ({ seat, cell }: Pick<Tank, 'seat' | 'cell'>): Seat | string => seat ?? makeCellName(cell);

/** The board and all that stands on it, kept up to date with the state. */
export class Toys {
  readonly world: World;
  readonly spotlight: Spotlight;
  /** The floor and the marks on it. */
  readonly ground: readonly Container[];
  /** The part of the canvas that shows the board. */
  readonly screen: ReadonlySignal<Box>;
  readonly sidelines: ReadonlySignal<Sidelines | null>;
  /** An event that has left its mark already, though its animation goes on. */
  readonly landed = signal<PastEvent<Types> | null>(null);
  /** The piece from the sidelines that is being animated on the board. */
  readonly inUse = signal<'barrel' | Seat | null>(null);
  private readonly tanks: PieceSet<Seat | string>;
  private readonly scenery: PieceSet<string>;
  private readonly crates: PieceSet<string>;

  constructor(
    private readonly context: SceneContext<Types>,
    planner: Planner,
  ) {
    const { stage, state, past, flag } = context;
    const world = (this.world = new World(context));
    this.spotlight = new Spotlight(stage);
    const box = boardBox(state.peek().board);
    const screen = (this.screen = signal(stage.camera.view));
    stage.onClear(
      stage.projection.subscribe(() => {
        if (!isEqual(screen.peek(), stage.camera.view)) screen.value = stage.camera.view;
      }),
    );
    this.sidelines = computed(() => sidelinesOf(box, screen.value));

    const backdrop = new Backdrop(stage, box, Math.min(3.5, BOARD_PIXELS / Math.max(box.width, box.height)));
    backdrop.paint((pen) => {
      paintTray(pen, state.peek().board, stage.leastText.peek() > 20);
      paintFloor(pen, state.peek());
    });
    const marks = world.marks();
    stage.draw(() =>
      marks.show(marksLeftBy([...past.value, ...(this.landed.value ? [this.landed.value] : [])])),
    );
    this.ground = [backdrop.sprite, ...this.glints(), marks.layer];

    const layout = computed(() => `${state.value.board.join()} ${state.value.headquarters?.length}`);
    // Where the goal is a flag, it is the only flag on the board.
    this.scenery = world.pieceSet(() => (layout.value ? sceneryOf(state.peek(), !flag) : []));
    this.tanks = world.pieceSet(() => {
      const { active } = planner.state;
      const { head, facing } = planner;
      const tanks = tanksOnBoard(state.value);
      const pieces = tanks.map((tank): [Seat | string, PieceProps] => [
        idOf(tank),
        {
          ...tankPiece(tank),
          pennant: pennantOf(context, tank.seat, 0.85 * CELL),
          badge: tank.seat === null ? null : partyBadge(context, tank.seat, BADGE_RADIUS),
        },
      ]);
      const mover = tanks.find(({ seat }) => seat === active);
      if (!mover || !head || !facing) return pieces;
      // Among eight colours a pale tank could pass for another side's, so a party's is see-through too.
      const ghost = { ...ghostPiece({ ...mover, cell: head, facing }), alpha: state.value.party ? 0.65 : 1 };
      // On the tank's own cell, only the planned facing shows.
      return [
        ...pieces.map(
          ([id, piece]) =>
            [id, { ...piece, alpha: id === active && sameCell(head, mover.cell) ? 0 : 1 }] as const,
        ),
        ['planned', ghost],
      ];
    });
    this.crates = world.pieceSet(() => {
      const { crates = [], nextCrate } = state.value;
      return [
        ...crates.map((cell) => [makeCellName(cell), cratePiece(cell, state.value)] as const),
        ...(nextCrate ? [[NEXT_CRATE, parachutePiece(nextCrate.cell)] as const] : []),
      ];
    });
    world.pieceSet(() => this.besideTheBoard());
    if (flag)
      world.add({
        ...goalFlag({ ...centreOf(flag), radius: CELL * 0.36 }, CELL * 0.85, false),
        depthBias: 1,
      });
  }

  tank(tank: Pick<Tank, 'seat' | 'cell'>): Piece {
    return this.tanks.get(idOf(tank));
  }

  /** The wall or headquarters on a cell. */
  building(cell: Cell): Piece {
    return this.scenery.get(makeCellName(cell));
  }

  crate(cell: Cell): Piece {
    return this.crates.get(makeCellName(cell));
  }

  parachute(): Piece {
    return this.crates.get(NEXT_CRATE);
  }

  /** The cell of the tank whose model covers this point, which may be above that cell. */
  tankAt(point: Point): Cell | null {
    const id = this.tanks.idAt(point);
    return id === undefined ? null : cellAt(this.tanks.get(id));
  }

  /** The cell of the wall or headquarters whose model covers this point. */
  buildingAt(point: Point): Cell | null {
    return parseCellName(this.scenery.idAt(point) ?? '');
  }

  private besideTheBoard(): (readonly [string, PieceProps])[] {
    const [sidelines, state, inUse] = [this.sidelines.value, this.context.state.value, this.inUse.value];
    if (!sidelines) return [];
    const spares = state.players.flatMap((_, seat) =>
      spareTanks(sidelines, state, seat)
        .slice(0, seat === inUse ? -1 : undefined)
        .map((piece, index) => [`${seat} ${index}`, piece] as const),
    );
    return state.outcome || inUse === 'barrel'
      ? spares
      : [...spares, ['barrel', restingBarrel(sidelines, state)]];
  }

  private glints(): Container[] {
    const { board } = this.context.state.peek();
    const shiny = allCells(board).filter((cell) => ['water', 'ice'].includes(terrainAt(board, cell) ?? ''));
    const random = seededRandom(7);
    return range(shiny.length > 0 ? GLINT_GROUPS : 0).map((group) => {
      const marks = this.world.marks();
      marks.show(
        shiny.map(centreOf).map(({ x, y }) => ({
          x: x + 44 * random() - 22,
          y: y + 36 * random() - 16,
          drawing: GLINT,
          size: 3 + 4 * random(),
        })),
      );
      this.world.ambient((seconds) => {
        marks.layer.alpha = Math.max(0, Math.cos(seconds * 1.5 + (group * 2 * Math.PI) / GLINT_GROUPS));
        marks.layer.x = 2.5 * Math.sin(seconds * 0.9 + group);
      });
      return marks.layer;
    });
  }
}
