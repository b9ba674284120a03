import { at } from '@tabletop-tanks/shared';
import { cellKey, type State } from '@tabletop-tanks/shared/games/table-tank';
import { groupBy } from 'es-toolkit';
import type { Container } from 'pixi.js';
import { centredBox, label, slab } from '../../board/art';
import type { SpriteKit } from '../../board/stage';
import type { Aids } from './aids';
import { CELL, centreOf } from './layout';
import { classifyDestination } from './planner';
import { t } from './text';

/** Writes the risk on each destination cell, for the facing that a tap would pick. Skips safe and certainly fatal cells. */
export function showRisks(layer: Container, kit: SpriteKit, aids: Aids, state: State): void {
  for (const old of layer.removeChildren()) old.destroy();
  for (const destinations of Object.values(
    groupBy([...aids.byDestination.value], ([{ cell }]) => cellKey(cell)),
  )) {
    const [destination, risk] =
      destinations.find(([each]) => classifyDestination(state, each) === 'target') ?? at(destinations, 0);
    if (risk === 0 || classifyDestination(state, destination) === 'fatal') continue;
    const text = t('percent', { risk });
    const sprite = kit.sprite(text, centredBox(CELL), (pen) => {
      slab(pen, `rgb(194 32 12 / ${0.2 + risk * 0.5})`, -27, -28, 54, 54, 7);
      label(pen, text, 0, 0, risk === 1 ? 18 : 23, '#fff', '#7d1405');
    });
    layer.addChild(sprite).position.copyFrom(centreOf(destination.cell));
  }
}
