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
const BARREL_REACH = 1.2;
/** A small tank is tall for its base, so a tag keeps this many CSS pixels further off. */
const CLEARANCE = 8;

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

/** The chosen tank, and the one that it aims at or that was tapped. Those who watch get the two of the last action. */
function tanksToName(orders: Orders): [chosen: number | null, other: number | null] {
  const other = orders.plan.value.target ?? orders.pointed.value;
  const last = orders.isActive.value || orders.state.outcome ? undefined : orders.lastAction.value;
  if (!last) return [orders.selected.value, other];
  return [last.tank, other ?? (last.type === 'aimed' ? last.target : null)];
}

/** At most three tags: two names, and the risk at the end of a move. */
export function tagsOf(orders: Orders, aids: Aids, scale: number): Tag[] {
  const { state } = orders;
  const [[selected, other], { route, target }] = [tanksToName(orders), orders.plan.value];
  const isAlive = (tank: number | null): tank is number =>
    tank !== null && at(state.tanks, tank).status === 'alive';
  const named = (index: number, badge: Badge | null): Tag => {
    const [tank, name] = [at(state.tanks, index), nameOf(state, index)];
    return {
      key: JSON.stringify([tank.seat, name, badge]),
      piece: { ...tank.pose, radius: BARREL_REACH * footprintOf(tank, scale).radius + CLEARANCE / scale },
      art: () => tagArt(name, tank.seat, badge),
    };
  };
  const ahead = route && target === undefined ? aids.ahead.value : null;
  const risk = ahead?.threats.length
    ? ({ tone: 'danger', lines: [t('badge-risk', { damage: ahead.damage })] } as const)
    : ({ tone: 'safe', lines: [t('badge-safe')] } as const);
  return [
    ...(other !== selected && isAlive(other) ? [named(other, badgeOn(other, orders, aids))] : []),
    ...(ahead
      ? [
          {
            key: JSON.stringify(risk),
            piece: footprintOf(at(orders.preview.value.tanks, ahead.tank), scale),
            art: () => badgeArt(risk),
          },
        ]
      : []),
    ...(isAlive(selected) ? [named(selected, null)] : []),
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
  const named = tanksToName(orders);
  const aura = livingTanks(state)
    .filter((tank) => !named.includes(tank))
    .map((tank) => footprintOf(at(state.tanks, tank), scale))
    .map((disc) => ({ ...disc, radius: disc.radius + 14 / scale }));
  const knobs = handle ? [{ ...handle, radius: 10 / scale }] : [];
  layer.show(tagsOf(orders, aids, scale), [...tanks, ...aura, ...knobs, ...lineOfFire], terrain);
}
