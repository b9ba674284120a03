// Compiled by a test, and never run. Each marked line must be an error.
import { erase, type AnyEvent, type AnyState } from '@tabletop-tanks/shared/engine/game';
import type { GameModule } from '@tabletop-tanks/shared/engine/game-module';
import { hillClimb } from './hill-climb/module';

declare const state: AnyState;
declare const event: AnyEvent;
const { rules } = erase(hillClimb);

rules.apply(state, event);
// @ts-expect-error neither is a state or an event
rules.apply(42, 'x');
// @ts-expect-error they are the wrong way round
rules.apply(event, state);
// @ts-expect-error an erased state may be any game's
hillClimb.rules.apply(state, { type: 'turn', seat: 0 });
// @ts-expect-error only `erase` forgets a game's types
void (hillClimb satisfies GameModule);
