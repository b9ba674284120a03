import { clubCatalogue } from '@tabletop-tanks/shared/club/phrases';
import { defineText } from '../../../text/translate';
import { words } from './en';

export const t = defineText('features/club/text', words, clubCatalogue);
