import { signal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { tankWarsCore } from '@tabletop-tanks/shared/games/tank-wars/core';
import type { State, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { isTurnLost } from '@tabletop-tanks/shared/games/tank-wars/rules/turns';
import { say } from '../../text/translate';
import type { SceneContext } from '../common/game-view';

/** A turn lost to an EMP passes instantly, so this gives a notice about it throughout the next turn. */
export function watchLostTurns({ stage, state, names }: SceneContext<Types>): () => string[] {
  const lost = signal<Pick<State, 'turn' | 'active'> | null>(null);
  stage.onClear(
    state.subscribe((next) => {
      if (isTurnLost(next)) lost.value = next;
    }),
  );
  return () => {
    const since = lost.value ? state.value.turn - lost.value.turn : -1;
    if (!lost.value || since < 0 || since > 1 || state.value.outcome) return [];
    return [say({ code: 'turn-lost', params: { name: at(names.value, lost.value.active) } }, tankWarsCore)];
  };
}
