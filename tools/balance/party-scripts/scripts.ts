// One-track ways to play a party. None should beat the `normal` bot by much.
import type { Bot } from '@tabletop-tanks/shared/engine/bot';
import { erase, type GameTypes } from '@tabletop-tanks/shared/engine/game';
import type { GameModule } from '@tabletop-tanks/shared/engine/game-module';

export const PARTY_SCRIPTS = ['shooter', 'runner', 'camper'] as const;
type Script = (typeof PARTY_SCRIPTS)[number];

export interface PartyScripts {
  /** The game with the script in place of its `random` bot. */
  readonly withScript: (script: Script) => GameModule;
  readonly isHarm: (event: { readonly type: string }) => boolean;
}

export function scriptsFor<Types extends GameTypes>(
  module: GameModule<Types>,
  scripts: Readonly<Record<Script, Bot<Types>['chooseIntent']>>,
  isHarm: (event: Types['event']) => boolean,
): PartyScripts {
  return {
    withScript(script) {
      const random = { ...module.bots.normal, chooseIntent: scripts[script] };
      const scripted: GameModule<Types> = { ...module, bots: { ...module.bots, random } };
      return erase(scripted);
    },
    isHarm: (event) => isHarm(module.rules.schemas.event.parse(event)),
  };
}
