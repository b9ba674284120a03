// Plays matches between two armies on one preset.
import { playMatch } from '@tabletop-tanks/shared/analysis/simulate';
import { at } from '@tabletop-tanks/shared/basics/lists';
import { unwrap } from '@tabletop-tanks/shared/basics/result';
import type { Strength } from '@tabletop-tanks/shared/engine/bot';
import { hasWon } from '@tabletop-tanks/shared/engine/ending';
import { erase, type AnyOptions } from '@tabletop-tanks/shared/engine/game';
import { configureGame } from '@tabletop-tanks/shared/engine/set-up';
import { buildArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { tankWars } from '@tabletop-tanks/shared/games/tank-wars/module';
import type { Army } from '@tabletop-tanks/shared/games/tank-wars/rules/army';
import { countBy } from 'es-toolkit';
import type { Roster } from './breeding';

const game = erase(tankWars);
/** A draw scores less than half, so that the search does not settle on armies too armored to be hurt. */
const DRAW_POINTS = 0.1;

export interface Entrant {
  readonly strength: Strength;
  /** If omitted, the bot chooses its own army. */
  readonly roster?: Roster;
}

export interface Result {
  readonly isWin: boolean;
  /** From 0 to 1. It includes the lead in score as well as the win, so fewer matches are needed to rank armies. */
  readonly merit: number;
}

export class Arena {
  private readonly options: AnyOptions;
  private readonly budget: number;

  constructor(preset: string) {
    this.options = unwrap(configureGame(game.rules, {}, 2, preset));
    this.budget = tankWars.rules.schemas.options.parse(this.options).budget;
  }

  armyOf(tanks: Roster): Army {
    return buildArmy({ name: 'Army', tanks }, this.budget);
  }

  /** Returns the first entrant's result. The entrants swap seats with each match. */
  play(pair: readonly [Entrant, Entrant], seed: string, match: number): Result {
    const seat = match % 2;
    const seated = seat === 0 ? pair : pair.toReversed();
    const { outcome, last } = playMatch(game, {
      options: this.options,
      seats: seated.map(({ strength }) => strength),
      loadouts: seated.map(({ roster }) => roster && this.armyOf(roster)),
      seed: `${seed}/${match}`,
    });
    const { scores } = tankWars.rules.schemas.state.parse(last);
    const lead = Math.tanh((2 * (at(scores, seat) - at(scores, 1 - seat))) / this.budget);
    const points = outcome.result === 'draw' ? DRAW_POINTS : Number(hasWon(outcome, seat));
    return { isWin: points === 1, merit: (2 * points + (1 + lead) / 2) / 3 };
  }

  describe(roster: Roster): string {
    const counts = countBy(
      this.armyOf(roster).tanks,
      ({ class: kind, move, range, damage, armor, specialties }) =>
        [kind, [move, range, damage, armor].join('/'), ...specialties].join(' '),
    );
    return Object.entries(counts)
      .map(([design, count]) => `${count} × ${design}`)
      .join(', ');
  }
}
