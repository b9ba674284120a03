import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { inbox } from '../../../data/player/inbox';
import { t } from '../../../text';
import { Icon } from '../../../ui/controls';

/** The inbox has the most urgent first, and this match may be the first of them. */
export function NextMatch({ code }: { code: string }): VNode | null {
  const next = inbox.value?.matches.find((match) => match.standing === 'your-turn' && match.code !== code);
  if (!next) return null;
  return (
    <Link href={`/m/${next.code}`} class="button primary">
      {t('next-match')} <Icon name="east" />
    </Link>
  );
}
