import { t as common } from '../../text';
import type { NextMoveView, Orientation } from '../common/scene';
import { Declarations } from './panel';
import type { FlickPlanner } from './planner';

/** The flick that a player lines up for their next turn. */
export function nextFlick(planner: FlickPlanner, orientation: Orientation): NextMoveView {
  return {
    offer: () => planner.offerLinedUp(),
    clear: () => planner.clear(),
    task: () => common('task-pull'),
    describe() {
      const { aim, action } = planner;
      return (
        aim &&
        action &&
        common('next-flick', {
          action,
          power: aim.power,
          direction: Math.round(orientation.toScreenBearing(aim.direction)) % 360,
        })
      );
    },
    controls: () => <Declarations planner={planner} />,
  };
}
