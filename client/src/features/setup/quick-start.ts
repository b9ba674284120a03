import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import type { Reply } from '../../data/net/api';
import { rememberedName, rememberedPassword } from '../../data/storage/credentials';
import { hasPlayedGame } from '../../data/storage/games-met';
import { loadView } from '../../games/registry';
import { FRIEND, launch } from './launch';
import { ownSeat } from './launcher';
import type { Opponents } from './party-card';
import { presetSeats } from './preset-seats';

/** Creates a match with a preset, and returns its page's path. */
export async function quickStart(game: GameId, preset: string, against: Opponents): Reply<string> {
  const request = { game, preset, password: rememberedPassword.read() ?? undefined };
  // A host with no name yet takes a seat in the lobby, and enters a name there.
  if (against === 'friend')
    return launch(request, presetSeats(preset, rememberedName.read() ? ownSeat() : FRIEND, 'human'));
  const view = await loadView(game);
  const loadout = view.usualLoadout(unwrap(configureGame(view.module.rules, {}, 2, preset)));
  return launch(request, presetSeats(preset, ownSeat(loadout), hasPlayedGame(game) ? 'normal' : 'easy'));
}
