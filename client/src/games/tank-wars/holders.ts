import { holderOf, placesOf, type State } from '@tabletop-tanks/shared/games/tank-wars';
import type { Graphics } from 'pixi.js';
import { seatStyleOf } from '../../board/art';
import { circle } from './marks';

/** Colours each objective by the side that holds it. */
export function drawHolders(ink: Graphics, state: State, pixel: number): void {
  for (const place of placesOf(state.options)) {
    const holder = holderOf(state, place);
    if (holder === null) continue;
    const { colour, light } = seatStyleOf(holder);
    circle(ink, place.centre, place.radius)
      .fill({ color: colour, alpha: 0.4 })
      .stroke({ color: light, width: 5 * pixel });
  }
}
