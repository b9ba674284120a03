import { catalogue } from '@tabletop-tanks/shared/games/pencil-battle/rules/phrases';
import { shippedNames } from '../../../text/names';
import { defineText } from '../../../text/translate';
import { words } from './en';

export const t = defineText('games/pencil-battle/text', words, catalogue);
export const shippedName = shippedNames(words, t);
