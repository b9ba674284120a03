import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Harm } from '@tabletop-tanks/shared/games/tank-wars/aids/threats';
import { livingTanks } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { between, type Point } from '@tabletop-tanks/shared/geometry/point';
import { polygonOf } from '@tabletop-tanks/shared/geometry/shape';
import { range } from 'es-toolkit';
import { badgeArt, type Badge } from '../../board/art/badge';
import type { Disc, Tag, Tags } from '../../board/stage';
import type { Aids } from './aids';
import { tagArt } from './art/tag';
import { nameOf } from './describe';
import { fieldEffectOn } from './fields';
import { footprintOf } from './footprint';
import type { Orders } from './orders';
import { t } from './text';

/** A barrel reaches this far, as a share of the base's radius. */
const BARREL_REACH = 1.3;

/** The one figure that matters: the chance to destroy if that is how a hit mostly ends, or else the chance to hurt. */
function oddsLine({ damage, kill }: Harm): string {
  return kill > 0 && kill >= damage / 2 ? t('badge-kill', { kill }) : t('badge-damage', { damage });
}

function badgeOn(tank: number, orders: Orders, aids: Aids): Badge | null {
  const target = aids.targets.value.find((each) => each.tank === tank);
  if (target) return { tone: target.needsMove ? 'prospect' : 'target', lines: [oddsLine(target)] };
  const effect = aids.hasAids ? fieldEffectOn(orders, tank) : null;
  return effect?.kind === 'emp'
    ? {
        tone: effect.isInField ? 'target' : 'prospect',
        lines: [t('badge-disable', { chance: effect.chance })],
      }
    : null;
}

/** At most three tags: the chosen tank, the tank that it aims at or that was tapped, and the risk at the end of a move. */
export function tagsOf(orders: Orders, aids: Aids, scale: number): Tag[] {
  const { state } = orders;
  const [selected, { route, target }] = [orders.selected.value, orders.plan.value];
  const other = target ?? orders.pointed.value;
  const named = (index: number, badge: Badge | null): Tag => {
    const [tank, name] = [at(state.tanks, index), nameOf(state, index)];
    return {
      key: JSON.stringify([tank.seat, name, badge]),
      piece: { ...tank.pose, radius: BARREL_REACH * footprintOf(tank, scale).radius },
      art: () => tagArt(name, tank.seat, badge),
    };
  };
  const ahead = route && target === undefined ? aids.ahead.value : null;
  const risk = ahead?.threats.length
    ? ({ tone: 'danger', lines: [t('badge-risk', { damage: ahead.damage })] } as const)
    : ({ tone: 'safe', lines: [t('badge-safe')] } as const);
  return [
    ...(other !== null && other !== selected && at(state.tanks, other).status === 'alive'
      ? [named(other, badgeOn(other, orders, aids))]
      : []),
    ...(ahead
      ? [
          {
            key: JSON.stringify(risk),
            piece: footprintOf(at(orders.preview.value.tanks, ahead.tank), scale),
            art: () => badgeArt(risk),
          },
        ]
      : []),
    ...(selected === null ? [] : [named(selected, null)]),
  ];
}

export function showTags(layer: Tags, orders: Orders, aids: Aids, handle: Point | null, scale: number): void {
  const [{ state }, preview] = [orders, orders.preview.value];
  const tanks = [state, preview].flatMap((each) =>
    livingTanks(each).map((tank) => footprintOf(at(each.tanks, tank), scale)),
  );
  const terrain = state.options.map.obstacles
    .map(polygonOf)
    .map(({ centre, radius }): Disc => ({ ...centre, radius: 0.6 * radius }));
  const attack = orders.attack.value;
  const lineOfFire = attack
    ? range(1, 8).map((step) => ({
        ...between(at(preview.tanks, attack.tank).pose, at(preview.tanks, attack.target).pose, step / 8),
        radius: 5 / scale,
      }))
    : [];
  // A tag keeps further from the tanks that it does not name.
  const named = [orders.selected.value, orders.attack.value?.target ?? orders.pointed.value];
  const aura = livingTanks(state)
    .filter((tank) => !named.includes(tank))
    .map((tank) => footprintOf(at(state.tanks, tank), scale))
    .map((disc) => ({ ...disc, radius: disc.radius + 14 / scale }));
  const knobs = handle ? [{ ...handle, radius: 10 / scale }] : [];
  layer.show(tagsOf(orders, aids, scale), [...tanks, ...aura, ...knobs, ...lineOfFire], terrain);
}
