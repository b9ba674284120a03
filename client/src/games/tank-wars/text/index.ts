import { catalogue } from '@tabletop-tanks/shared/games/tank-wars/rules/phrases';
import { shippedNames } from '../../../text/names';
import { defineText } from '../../../text/translate';
import { words } from './en';

export const t = defineText('games/tank-wars/text', words, catalogue);
export const shippedName = shippedNames(words, t);
