import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { pencilBattleScripts } from './pencil-battle';
import type { PartyScripts } from './scripts';
import { tableTankScripts } from './table-tank';
import { tankWarsScripts } from './tank-wars';

export { PARTY_SCRIPTS } from './scripts';

export const partyScripts: Readonly<Record<GameId, PartyScripts>> = {
  'pencil-battle': pencilBattleScripts,
  'table-tank': tableTankScripts,
  'tank-wars': tankWarsScripts,
};
