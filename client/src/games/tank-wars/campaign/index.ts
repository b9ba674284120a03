import type { Types } from '@tabletop-tanks/shared/games/tank-wars';
import * as solo from '@tabletop-tanks/shared/games/tank-wars/solo';
import { missionWords, type ToldCampaign } from '../../common/told-campaign';
import { t } from './text';

export const campaign: ToldCampaign<Types> = { campaign: solo.campaign, wordsOf: missionWords(t) };
