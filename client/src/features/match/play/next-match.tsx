import type { VNode } from 'preact';
import { Link } from 'wouter-preact';
import { Icon } from '../../../ui/controls';
import { playerApi } from '../../../data/player/routes';
import { t } from '../../../text';
import { usePolled } from '../../../ui/use-polled';

const REFRESH_MS = 15_000;

/** The inbox has the most urgent first, and this match may be the first of them. */
export function NextMatch({ code }: { code: string }): VNode | null {
  const inbox = usePolled(() => playerApi.matches(2), REFRESH_MS);
  const next = inbox?.ok ? inbox.value.find((match) => match.yourTurn && match.code !== code) : undefined;
  if (!next) return null;
  return (
    <Link href={`/m/${next.code}`} class="button primary">
      {t('next-match')} <Icon name="east" />
    </Link>
  );
}
