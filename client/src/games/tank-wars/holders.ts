import { holderOf, objectivesOf, type State } from '@tabletop-tanks/shared/games/tank-wars';
import type { Graphics } from 'pixi.js';
import { seatStyleOf } from '../../board/art';
import { circle } from './marks';

/** Colours each objective by the side that holds it. */
export function drawHolders(ink: Graphics, state: State, pixel: number): void {
  for (const objective of objectivesOf(state.options)) {
    const holder = holderOf(state, objective);
    if (holder === null) continue;
    const { colour, light } = seatStyleOf(holder);
    circle(ink, objective.centre, objective.radius)
      .fill({ color: colour, alpha: 0.4 })
      .stroke({ color: light, width: 5 * pixel });
  }
}
