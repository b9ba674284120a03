import { coreCatalogue } from '@tabletop-tanks/shared/text/phrases';
import { words } from './en';
import { defineText } from './translate';

export const t = defineText('text', words, coreCatalogue);
