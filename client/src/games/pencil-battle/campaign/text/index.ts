import { defineText } from '../../../../text/translate';
import { words } from './en';

export const t = defineText('games/pencil-battle/campaign/text', words);
