import type { AnyTypes, GameTypes } from '@tabletop-tanks/shared/engine/game';
import type { Campaign } from '@tabletop-tanks/shared/solo/mission';

const PARTS = ['title', 'briefing', 'opponent', 'manner'] as const;

/** `manner` describes how the opponent plays, and is shown after the opponent's name. */
type MissionText = Readonly<Record<(typeof PARTS)[number], string>>;

/** A campaign together with its translated text. */
export interface TranslatedCampaign<Types extends GameTypes = AnyTypes> {
  readonly campaign: Campaign<Types>;
  readonly textOf: (mission: string) => MissionText;
}

/** Looks up a mission's text under the keys `<mission>-<part>`. Types cannot check these keys, so a test does. */
export function missionText(translate: (code: never) => string): TranslatedCampaign['textOf'] {
  return (mission) =>
    Object.fromEntries(PARTS.map((part) => [part, translate(`${mission}-${part}` as never)])) as MissionText;
}
