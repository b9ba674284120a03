import type { Types } from '@tabletop-tanks/shared/games/table-tank/rules/state';
import * as solo from '@tabletop-tanks/shared/games/table-tank/solo';
import { missionText, type TranslatedCampaign } from '../../common/campaign';
import { t } from './text';

export const campaign: TranslatedCampaign<Types> = { campaign: solo.campaign, textOf: missionText(t) };
