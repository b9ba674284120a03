import type { Types } from '@tabletop-tanks/shared/games/tank-wars';
import { campaign } from '@tabletop-tanks/shared/games/tank-wars/solo';
import { missionWords, type ToldCampaign } from '../../common/told-campaign';
import { loadText, t } from './text';

export async function loadCampaign(): Promise<ToldCampaign<Types>> {
  await loadText();
  return { campaign, wordsOf: missionWords(t) };
}
