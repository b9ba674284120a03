import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Harm } from '@tabletop-tanks/shared/games/tank-wars/aids/threats';
import type { Tank } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { polygonOf } from '@tabletop-tanks/shared/geometry/shape';
import { sortBy } from 'es-toolkit';
import type { Badge } from '../../board/art/badge';
import { badgeTag, type Tag, type Tags } from '../../board/stage';
import { t as common } from '../../text';
import type { Aids } from './aids';
import { tagArt } from './art/tag';
import { nameOf } from './describe';
import { footprintOf } from './footprint';
import type { Orders } from './orders';
import { t } from './text';

function oddsLines({ damage, kill }: Harm): string[] {
  return [t('badge-damage', { damage }), ...(kill >= 0.005 ? [t('badge-kill', { kill })] : [])];
}

function badgesOn(tank: number, aids: Aids): Badge[] {
  const target = aids.targets.value.find((each) => each.tank === tank);
  const threat = aids.ahead.value?.threats.find(({ enemy }) => enemy === tank);
  const worst = aids.worst.value;
  return [
    ...(target
      ? [{ tone: target.needsMove ? 'prospect' : 'target', lines: oddsLines(target) } as const]
      : []),
    ...(threat ? [{ tone: 'danger', lines: [t('badge-reply', { damage: threat.damage })] } as const] : []),
    ...(worst?.tank === tank
      ? [{ tone: 'danger', lines: [common('in-danger'), ...oddsLines(worst)] } as const]
      : []),
  ];
}

/** When space is short, show the first line of odds instead of the tank's name. */
function smallerTag(tank: Tank, [badge]: readonly Badge[]): Tag['smaller'] {
  return badge && badgeTag(footprintOf(tank, 1), { ...badge, lines: badge.lines.slice(0, 1) });
}

/** Shows a tag with each tank's name, hit points and odds, and one with the threats at the end of a planned move. */
export function showTags(
  layer: Tags,
  tanks: readonly Tank[],
  orders: Orders,
  aids: Aids,
  scale: number,
): void {
  const living = [...tanks.keys()].filter((index) => at(tanks, index).status === 'alive');
  const named = living.map((id) => {
    const [tank, name, badges] = [at(tanks, id), nameOf({ tanks }, id), badgesOn(id, aids)];
    const key = JSON.stringify([tank.seat, name, tank.hitPoints, tank.disabled, badges]);
    return {
      id,
      key,
      badges,
      piece: footprintOf(tank, scale),
      art: () => tagArt(tank, name, badges),
      smaller: smallerTag(tank, badges),
    };
  });
  const tags: Tag[] = sortBy(named, [
    ({ badges }) => -badges.length,
    ({ id }) => Number(id !== orders.selected.value),
  ]);
  const ahead = aids.ahead.value;
  if (ahead) {
    const ghost = footprintOf(at(orders.preview.value.tanks, ahead.tank), scale);
    const isSafe = ahead.threats.length === 0;
    tags.unshift(
      badgeTag(
        ghost,
        isSafe
          ? { tone: 'safe', lines: [t('badge-safe')] }
          : { tone: 'danger', lines: [common('in-danger'), ...oddsLines(ahead)] },
      ),
    );
  }
  const terrain = orders.state.options.map.obstacles
    .map(polygonOf)
    .map(({ centre, radius }) => ({ ...centre, radius: 0.6 * radius }));
  layer.show(
    tags,
    tags.map(({ piece }) => piece),
    terrain,
  );
}
