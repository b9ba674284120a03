import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { pencilBattleScripts } from './pencil-battle';
import type { PartyScripts } from './scripts';
import { tankWarsScripts } from './tank-wars';

export { PARTY_SCRIPTS } from './scripts';

export const partyScripts: Readonly<Record<GameId, PartyScripts>> = {
  'pencil-battle': pencilBattleScripts,
  'tank-wars': tankWarsScripts,
};
