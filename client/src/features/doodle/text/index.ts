import { defineText } from '../../../text/translate';
import { words } from './en';

export const t = defineText('features/doodle/text', words);
