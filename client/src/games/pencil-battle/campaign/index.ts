import type { Types } from '@tabletop-tanks/shared/games/pencil-battle';
import * as solo from '@tabletop-tanks/shared/games/pencil-battle/solo';
import { missionWords, type ToldCampaign } from '../../common/told-campaign';
import { t } from './text';

export const campaign: ToldCampaign<Types> = { campaign: solo.campaign, wordsOf: missionWords(t) };
