import { defineText } from '../../../../text/translate';
import { words } from './en';

export const t = defineText('games/table-tank/campaign/text', words);
