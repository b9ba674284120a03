import { isOpenSeat, type Table } from '@tabletop-tanks/shared';
import type { VNode } from 'preact';
import { api } from '../../../net/api';
import { t } from '../../../text';
import { Toggle } from '../../../kit/controls/fields';
import { Icon } from '../../../kit/controls/icon';
import { useLoaded } from '../../../kit/controls/use-loaded';
import type { MatchProps } from '../props';

function whoSees({ phase, seats, open, closedToSpectators, ...table }: Table, hasLists: boolean): string {
  if (closedToSpectators)
    return t(phase !== 'finished' && seats.some(isOpenSeat) ? 'seen-until-full' : 'seen-by-players');
  if (!table.public || !hasLists) return t('seen-by-link');
  if (phase === 'lobby') return t(open ? 'seen-open' : 'seen-once-started');
  return t(phase === 'playing' ? 'seen-by-all' : 'seen-while-played');
}

function useHasLists(): boolean {
  const server = useLoaded(api.server);
  return !server?.ok || server.value.hasPublicLists;
}

export function WhoSees({ table }: MatchProps): VNode {
  return (
    <p class="row visibility" role="status">
      <Icon name="eye" />
      {whoSees(table, useHasLists())}
    </p>
  );
}

export function VisibilitySwitches({ session, table }: MatchProps): VNode | null {
  const hasLists = useHasLists();
  if (!session.standing.value.isHost) return null;
  return (
    <div class="stack none" role="group" aria-label={t('who-sees')}>
      <strong aria-hidden="true">{t('who-sees')}</strong>
      {(hasLists || table.public) && (
        <Toggle
          label={t('public')}
          value={table.public}
          onChange={(isPublic) => session.send('setPublic', { public: isPublic })}
        />
      )}
      {hasLists && table.phase === 'lobby' && (
        <Toggle label={t('open')} value={table.open} onChange={(open) => session.send('setOpen', { open })} />
      )}
      <Toggle
        label={t(table.public ? 'close-if-private' : 'close-to-spectators')}
        value={table.closedToSpectators}
        disabled={table.public}
        onChange={(closed) => session.send('setClosed', { closed })}
      />
    </div>
  );
}
