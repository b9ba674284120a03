import { at } from '@tabletop-tanks/shared/basics/lists';
import { hasCrate } from '@tabletop-tanks/shared/games/table-tank/rules/crates';
import type { Destination } from '@tabletop-tanks/shared/games/table-tank/rules/drive-routes';
import { laneOf } from '@tabletop-tanks/shared/games/table-tank/rules/fire';
import { makeCellName, type Cell } from '@tabletop-tanks/shared/games/table-tank/rules/grid';
import type { State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import { roundsToBoost, tanksOnBoard } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import {
  allCells,
  boardSize,
  TERRAIN_BY_SYMBOL,
  terrainAt,
} from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import type { Flag } from '@tabletop-tanks/shared/solo/lesson';
import type { VNode } from 'preact';
import { t as common } from '../../text';
import { teamNames } from '../../text/names';
import { listOf } from '../../text/translate';
import { focusConfirmation } from '../common/scene';
import type { Aids } from './aids';
import { classifyDestination, type Planner } from './planner';
import { t } from './text';

const cellNames = (cells: readonly Cell[]): string => listOf(cells.map(makeCellName));

export function describe(state: State, names: readonly string[]): string[] {
  const { board, players } = state;
  const tanks = tanksOnBoard(state).map((tank) =>
    t(state.party ? 'party-tank-words' : 'tank-words', {
      name: tank.seat === null ? t('npc-tool') : at(names, tank.seat),
      cell: makeCellName(tank.cell),
      facing: t(tank.facing),
      level: tank.level,
      lane: cellNames(laneOf(state, tank)) || 'none',
    }),
  );
  const waiting = players.flatMap(({ cell, out }, seat) =>
    cell || out || state.party
      ? []
      : [t('waiting-words', { name: at(names, seat), cell: makeCellName(at(state.bases, seat).cell) })],
  );
  const terrains = Object.values(TERRAIN_BY_SYMBOL).flatMap((terrain) => {
    const cells = allCells(board).filter(
      (cell) => terrain !== 'ground' && terrainAt(board, cell) === terrain,
    );
    return cells.length > 0 ? [t('terrain-words', { terrain: t(terrain), cells: cellNames(cells) })] : [];
  });
  const headquarters = (state.headquarters ?? []).map(({ seat, cell }) =>
    t('headquarters-words', { name: teamNames(state, names, seat), cell: makeCellName(cell) }),
  );
  const boost = roundsToBoost(state);
  const { width, height } = boardSize(board);
  return [
    ...tanks,
    ...headquarters,
    ...(state.crates ?? []).map((cell) =>
      t('terrain-words', { terrain: t('crate'), cells: makeCellName(cell) }),
    ),
    ...(state.nextCrate ? [t('next-crate-words', { cell: makeCellName(state.nextCrate.cell) })] : []),
    ...(boost === null ? [] : [t('boost-words', { rounds: boost })]),
    ...waiting,
    t('board-words', { corner: makeCellName({ x: width - 1, y: height - 1 }) }),
    ...terrains,
  ];
}

export function describePlan({ head, facing }: Planner): string {
  return head && facing
    ? t('stop-words', { cell: makeCellName(head), facing: t(facing), prospect: 'safe' })
    : '';
}

/** Lists every destination as a button, with those that have a target first and the fatal ones last. */
export function DestinationsForm({
  planner,
  aids,
  flag,
}: {
  planner: Planner;
  aids: Aids;
  flag?: Flag;
}): VNode | null {
  const destinations = planner.destinations.value.map((destination) => ({
    destination,
    prospect: classifyDestination(planner.state, destination),
  }));
  const rank = ({ prospect }: (typeof destinations)[number]): number =>
    ['target', 'safe', 'fatal'].indexOf(prospect);
  const choose = (destination: Destination): void => {
    planner.choose(destination);
    focusConfirmation();
  };
  return destinations.length === 0 ? null : (
    <div class="row wrap tight" role="group" aria-label={t('stops')}>
      {flag && <p>{t('terrain-words', { terrain: common('flag'), cells: makeCellName(flag) })}</p>}
      {destinations
        .sort((a, b) => rank(a) - rank(b))
        .map(({ destination, prospect }) => {
          const place = t('stop-words', {
            cell: makeCellName(destination.cell),
            facing: t(destination.facing),
            prospect,
          });
          const risk = prospect === 'fatal' ? undefined : aids.byDestination.value.get(destination);
          const stop = hasCrate(planner.state, destination.cell) ? t('with-crate', { place }) : place;
          const text = risk ? t('with-risk', { place: stop, risk }) : stop;
          return (
            <button key={text} onClick={() => choose(destination)}>
              {text}
            </button>
          );
        })}
    </div>
  );
}
