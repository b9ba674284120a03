import type { ChatLine } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { t } from '../../../text';

export function TeamMark({ line }: { line: ChatLine }): VNode | null {
  return line.channel === 'team' ? <small>{t('team-only')} </small> : null;
}
