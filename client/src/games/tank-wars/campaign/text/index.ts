import { defineText } from '../../../../text/translate';
import { words } from './en';

export const t = defineText('games/tank-wars/campaign/text', words);
