import type { AnyTypes, GameTypes } from '@tabletop-tanks/shared';
import type { Campaign } from '@tabletop-tanks/shared/solo';

const PARTS = ['title', 'briefing', 'opponent', 'manner'] as const;

/** `manner` follows the opponent's name. */
type MissionWords = Readonly<Record<(typeof PARTS)[number], string>>;

/** A campaign, with its words in the page's language. */
export interface ToldCampaign<Types extends GameTypes = AnyTypes> {
  readonly campaign: Campaign<Types>;
  readonly wordsOf: (mission: string) => MissionWords;
}

/** A game's text has each part under `<mission>-<part>`. A test holds it to that, since missions are data. */
export function missionWords(translate: (code: never) => string): ToldCampaign['wordsOf'] {
  return (mission) =>
    Object.fromEntries(PARTS.map((part) => [part, translate(`${mission}-${part}` as never)])) as MissionWords;
}
