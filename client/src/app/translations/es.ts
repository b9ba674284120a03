import type { Texts } from '../../text/translate';

export const texts = import.meta.glob<Texts>('../../**/text/es.ts', { eager: true });
