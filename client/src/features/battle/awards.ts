import type { Game } from '@tabletop-tanks/shared/engine/game';
import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import { uniq, uniqBy } from 'es-toolkit';
import { mapEvents, type Step } from '../../data/session/history';
import type { Award, Story } from '../../games/common/story';
import { GREAT_FEATS, SMALL_FEATS, type Feat } from './commentary/feats';
import { remarksOn } from './commentary/remarks';
import type { Holder, Holders } from './shown-match';

const SHOWN = 3;

export interface Prize {
  readonly award: Omit<Award, 'credit'>;
  /** Several players, if they tie. */
  readonly holders: readonly Holder[];
  readonly amount: number;
}

/** What one entry earned a seat towards an award. */
interface Credit {
  readonly seq: number;
  readonly seat: Seat;
  readonly amount: number;
}

function prizeFor(award: Prize['award'], credits: readonly Credit[], { all, indexOf }: Holders): Prize[] {
  const scores = new Map<number, number>();
  for (const { seq, seat, amount } of credits) {
    const holder = indexOf(seat, seq);
    const soFar = scores.get(holder) ?? 0;
    scores.set(holder, award.counts === 'best' ? Math.max(soFar, amount) : soFar + amount);
  }
  const amount = Math.max(...scores.values());
  const holders = all.filter((_, holder) => scores.get(holder) === amount);
  return amount >= award.least && holders.length > 0 ? [{ award, holders, amount }] : [];
}

/** Picks the most notable awards earned, spread among the players where possible. */
export function prizesOf(rules: Game, story: Story, steps: readonly Step[], everyone: Holders): Prize[] {
  const deeds = remarksOn(story, steps).flatMap(
    (remark, index) => remark?.deeds.map((deed) => ({ deed, seq: index + 1 })) ?? [],
  );
  const events = steps.flatMap((step) =>
    mapEvents(rules, step, (event, state) => ({ event, state, seq: step.entry.seq })),
  );
  const forFeat = (feat: Feat): Prize[] => {
    const credits = deeds.flatMap(({ deed, seq }) =>
      deed.by.seat === null ? [] : [{ seq, seat: deed.by.seat, amount: feat.credit(deed) }],
    );
    return prizeFor(feat, credits, everyone);
  };
  const forAward = (award: Award): Prize[] => {
    const credits = events.flatMap(({ event, state, seq }) => {
      const credit = award.credit(event, state);
      return credit ? [{ seq, seat: credit[0], amount: credit[1] }] : [];
    });
    return prizeFor(award, credits, everyone);
  };
  const earned = [
    ...GREAT_FEATS.flatMap(forFeat),
    ...story.awards.flatMap(forAward),
    ...SMALL_FEATS.flatMap(forFeat),
  ];
  const firsts = uniqBy(
    earned.filter(({ holders }) => holders.length === 1),
    ({ holders }) => holders[0],
  );
  const chosen = uniq([...firsts, ...earned]).slice(0, SHOWN);
  return earned.filter((prize) => chosen.includes(prize));
}
