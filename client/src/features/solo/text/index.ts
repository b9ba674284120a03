import { catalogue } from '@tabletop-tanks/shared/solo/phrases';
import { defineText } from '../../../text/translate';
import { words } from './en';

export const t = defineText('features/solo/text', words, catalogue);
