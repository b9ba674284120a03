import type { Texts } from '../../text/translate';

export const texts = import.meta.glob<Texts>('../../**/text/zh.ts', { eager: true });
