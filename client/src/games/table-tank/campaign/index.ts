import type { Types } from '@tabletop-tanks/shared/games/table-tank';
import { campaign } from '@tabletop-tanks/shared/games/table-tank/solo';
import { missionWords, type ToldCampaign } from '../../common/told-campaign';
import { loadText, t } from './text';

export async function loadCampaign(): Promise<ToldCampaign<Types>> {
  await loadText();
  return { campaign, wordsOf: missionWords(t) };
}
