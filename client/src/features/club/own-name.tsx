import type { VNode } from 'preact';
import { ownName } from '../../data/player/me';
import { t as common } from '../../text';
import { personName } from '../../text/names';
import { NameInput } from '../../ui/controls';
import { t } from './text';

/** A club uses the player's own name, so only a visitor without a name is asked for one. */
export function OwnName({ value, onChange }: { value: string; onChange: (name: string) => void }): VNode {
  const name = ownName();
  return name === null ? (
    <NameInput label={common('your-name')} value={value} onChange={onChange} />
  ) : (
    <p class="grow">{t('playing-as', { name: personName(name) })}</p>
  );
}
