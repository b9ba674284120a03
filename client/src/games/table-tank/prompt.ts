import { at } from '@tabletop-tanks/shared/basics/lists';
import { tableTankCore } from '@tabletop-tanks/shared/games/table-tank/core';
import { hasCrate } from '@tabletop-tanks/shared/games/table-tank/rules/crates';
import { MAX_LEVEL, type State } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import type { Tank } from '@tabletop-tanks/shared/games/table-tank/rules/tanks';
import { terrainAt } from '@tabletop-tanks/shared/games/table-tank/rules/terrain';
import { teamNames } from '../../text/names';
import { say } from '../../text/translate';
import type { Prompt } from '../common/scene';
import { hasTarget, type Plan, type Planner } from './planner';
import { t } from './text';

const nameOf = ({ seat }: Tank, names: readonly string[]): string =>
  seat === null ? t('npc') : at(names, seat);

export function promptFor(planner: Planner, names: readonly string[]): Prompt {
  const { state, route } = planner;
  const roll = { steps: state.steps, ice: state.steps > state.roll ? 'yes' : 'no' };
  const plan = planner.plan.value;
  if (!planner.isActive.value) return { text: t('their-roll', { ...roll, name: at(names, state.active) }) };
  if (plan)
    return plan.ok
      ? planPrompt(plan.value, state, names)
      : { text: say(plan.error, tableTankCore), isWarning: true };
  if (planner.isBoxedIn) return { text: t('boxed-in') };
  if (route.length === 0 && planner.peeks.left.value !== null && planner.peeks.showsRisks.value)
    return { text: t('peeking', roll) };
  return {
    text:
      route.length > 0
        ? t('steps-left', { steps: state.steps - route.length })
        : t(planner.destinations.value.length > 0 ? 'pick-stop' : 'count-steps', roll),
  };
}

function planPrompt(
  { death, intent, shot, tank, canFire, isBlind }: Plan,
  state: State,
  names: readonly string[],
): Prompt {
  if (isBlind) return { text: t('blind-plan') };
  if (death) return { text: t(`fatal-${death.when}`, { name: nameOf(death.by, names) }), isWarning: true };
  if (hasCrate(state, tank.cell) && !hasTarget(shot) && tank.level < MAX_LEVEL)
    return { text: t('will-take', { level: tank.level + 1 }) };
  if (shot.isFriendly) return { text: t('friend-ahead') };
  if (!canFire) return { text: t('no-range') };
  if (!intent.shoot)
    return { text: t(hasTarget(shot) ? 'could-hit' : shot.broken.length > 0 ? 'could-break' : 'pick-guard') };
  if (shot.victim) return { text: t('will-destroy', { name: nameOf(shot.victim, names) }) };
  if (shot.razed) return { text: t('will-raze', { name: teamNames(state, names, shot.razed.seat) }) };
  if (shot.broken.length === 0) return { text: t('will-miss') };
  return {
    text: t('will-break', { count: shot.broken.length, terrain: terrainAt(state.board, shot.end) ?? '' }),
  };
}
