import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import type { Reply } from '../../data/net/api';
import { rememberedName, rememberedPassword } from '../../data/storage/credentials';
import { hasPlayedGame } from '../../data/storage/games-met';
import { loadView } from '../../games/registry';
import { launch, type SeatPlan } from './launch';
import { ownSeat } from './launcher';

const FRIEND: SeatPlan = { kind: 'human', name: '' };

/** Creates a match with the standard preset, and returns its page's path. */
export async function quickStart(game: GameId, against: 'bot' | 'friend'): Reply<string> {
  const request = { game, preset: 'standard', password: rememberedPassword.read() ?? undefined };
  // A host with no name yet takes a seat in the lobby, and enters a name there.
  if (against === 'friend') return launch(request, [rememberedName.read() ? ownSeat() : FRIEND, FRIEND]);
  const view = await loadView(game);
  const loadout = view.usualLoadout(unwrap(configureGame(view.module.rules, {}, 2, request.preset)));
  return launch(request, [ownSeat(loadout), { kind: hasPlayedGame(game) ? 'normal' : 'easy', name: '' }]);
}
