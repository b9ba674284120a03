import { at, maxBy } from '@tabletop-tanks/shared/basics/lists';
import type { Bot } from '@tabletop-tanks/shared/engine/bot';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import { partyTactics } from '@tabletop-tanks/shared/games/tank-wars/party/tactics';
import { RING } from '@tabletop-tanks/shared/games/tank-wars/rules/objectives';
import { poseAlong } from '@tabletop-tanks/shared/games/tank-wars/rules/path';
import { turnRadius } from '@tabletop-tanks/shared/games/tank-wars/rules/design';
import type { Pose, State, Types } from '@tabletop-tanks/shared/games/tank-wars/rules/state';
import { enemiesOf } from '@tabletop-tanks/shared/games/tank-wars/rules/tanks';
import { distance } from '@tabletop-tanks/shared/geometry/point';
import { scriptsFor } from './scripts';

/** Picks the order whose drive ends best. Its target is the one that `normal` would name from there. */
const byEnd =
  (worth: (end: Pose, state: State, seat: number) => number): Bot<Types>['chooseIntent'] =>
  (state, seat, dice) => {
    const { pose, design } = at(state.tanks, seat);
    return maxBy(partyTactics.candidates(state, seat, dice), ({ intent }) =>
      worth(poseAlong(pose, ('path' in intent && intent.path) || [], turnRadius(design)), state, seat),
    ).intent;
  };

export const tankWarsScripts = scriptsFor(
  tankWars,
  {
    // The shooter never drives, the runner keeps away from everyone, and the camper sits on the ring.
    shooter: byEnd((end, { tanks }, seat) => -distance(end, at(tanks, seat).pose)),
    runner: byEnd((end, state, seat) =>
      Math.min(...enemiesOf(state, seat).map((enemy) => distance(end, at(state.tanks, enemy).pose))),
    ),
    camper: byEnd((end) => -distance(end, RING.centre)),
  },
  (event) => event.type === 'struck' && event.result > 0,
);
