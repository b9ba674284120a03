import { computed, type ReadonlySignal } from '@preact/signals';
import { at } from '@tabletop-tanks/shared/basics/lists';
import type { Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import * as z from 'zod';
import { StoredList } from '../../data/storage/list';
import type { SceneContext } from '../common/game-view';

const PEEKS_PER_MATCH = 3;
/** Enough for a hundred matches at once. */
const PEEKS_STORED = 100 * PEEKS_PER_MATCH;

/** Stored, so that a reload or a second tab gives none back. */
const spentPeeks = new StoredList('peeks', z.object({ match: z.string(), seat: z.int(), turn: z.int() }));

/** Decides whether the player sees the risks of their stops. A peek shows them for the rest of one turn. */
export class Peeks {
  /** Null if there is nothing to peek at, because the risks are always shown or never. */
  readonly left: ReadonlySignal<number | null> = computed(() => {
    const { state, hasAids, rationsAids } = this.context;
    const isRationed = hasAids && rationsAids && !at(state.value.players, state.value.active).allRisks;
    return isRationed ? Math.max(0, PEEKS_PER_MATCH - this.spentTurns.length) : null;
  });

  readonly showsRisks: ReadonlySignal<boolean> = computed(() =>
    this.left.value === null
      ? (this.context.hasAids ?? false)
      : this.spentTurns.includes(this.context.state.value.turn),
  );

  constructor(
    private readonly context: Pick<
      SceneContext<Types>,
      'state' | 'actor' | 'draftKey' | 'hasAids' | 'rationsAids'
    >,
  ) {}

  get canPeek(): boolean {
    return this.context.actor.value !== null && Boolean(this.left.value) && !this.showsRisks.value;
  }

  peek(): void {
    const { active: seat, turn } = this.context.state.value;
    const match = this.context.draftKey ?? '';
    if (this.canPeek) spentPeeks.update((peeks) => [...peeks, { match, seat, turn }].slice(-PEEKS_STORED));
  }

  private get spentTurns(): number[] {
    const { state, draftKey = '' } = this.context;
    return spentPeeks.items.value
      .filter(({ match, seat }) => match === draftKey && seat === state.value.active)
      .map(({ turn }) => turn);
  }
}
