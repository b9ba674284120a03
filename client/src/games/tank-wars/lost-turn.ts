import { at } from '@tabletop-tanks/shared/basics/lists';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import type { Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { isTurnLost } from '@tabletop-tanks/shared/games/tank-wars/rules/turns';
import { say } from '../../text/translate';
import type { SceneContext } from '../common/game-view';

/** A turn lost to an EMP passes instantly, so this gives a notice about it throughout the next turn. */
export function lostTurnNotices({ state, past, names }: SceneContext<Types>): string[] {
  const ended = past.value.findLast(({ event }) => event.type === 'turn')?.before;
  return ended && isTurnLost(ended) && !state.value.outcome
    ? [say({ code: 'turn-lost', params: { name: at(names.value, ended.active) } }, tankWarsCore)]
    : [];
}
