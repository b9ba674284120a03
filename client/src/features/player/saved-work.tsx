// Offers to save data that exists only in this browser to a file, and loads such a file again.
import type { TextFile } from '@tabletop-tanks/shared/files/content';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { language } from '../../data/language';
import { deleteLocalMatches, isEmpty, workOnlyHere, type Work } from '../../data/player/sign-out';
import { sync } from '../../data/player/sync';
import { isWaitingForRemoval } from '../../data/player/unsaved-work';
import { leftovers, type Leftovers } from '../../data/storage/leftovers';
import { t as common } from '../../text';
import { personName } from '../../text/names';
import { Dialog, FileButton, LoadingLine, Notice, Problem, useLoaded } from '../../ui/controls';
import { t } from './text';
import { loadWork, saveWork, WORK_FILE_MEGABYTES } from './work-file';

/** Pass `name` to say whose data it is, when the reader may be someone else. */
function SaveOffer({ work, name }: { work: Work; name?: string }): VNode {
  const count = (shelf: string): number => work.things.filter((thing) => thing.shelf === shelf).length;
  const counts = {
    armies: count('armies'),
    maps: count('maps'),
    solved: count('solved'),
    matches: work.matches.length,
  };
  const parts = (['armies', 'maps', 'solved', 'matches'] as const)
    .filter((kind) => counts[kind] > 0)
    .map((kind) => t(`work-${kind}`, { count: counts[kind] }));
  const list = new Intl.ListFormat(language, { style: 'narrow' }).format(parts);
  return (
    <div class="stack tight">
      <p>
        <strong>
          {name === undefined ? t('work-only-here', { list }) : t('work-left-by', { name, list })}
        </strong>
      </p>
      <button type="button" onClick={() => void saveWork(work)}>
        {t('save-file')}
      </button>
    </div>
  );
}

/** Offers to save unsynced data before a sign-out or deletion. It syncs first, to upload as much as it can. */
export function WorkOnlyHere({ isLastWayIn }: { isLastWayIn: boolean }): VNode | null {
  const work = useLoaded(() => sync().then(() => workOnlyHere(isLastWayIn)));
  if (!work) return <LoadingLine />;
  return isEmpty(work) ? null : <SaveOffer work={work} />;
}

/** Offers to save a signed-out player's data. Closing only postpones it, and is disabled if another player is signing in. */
export function SignedOutNotice({ left }: { left: Leftovers }): VNode {
  const [isOpen, setOpen] = useState(true);
  const title = t(left.isDeleted ? 'was-deleted' : 'was-signed-out');
  const drop = (): void => void deleteLocalMatches(left.matches).then(() => leftovers.clear());
  if (!left.owner)
    return (
      <div class="toasts offline">
        <Notice class="toast row" tone="urgent" actions={<button onClick={drop}>{common('close')}</button>}>
          {title}
        </Notice>
      </div>
    );
  const mustAnswer = isWaitingForRemoval.value;
  if (!isOpen && !mustAnswer) return <></>;
  const name = personName(left.owner.name);
  return (
    <Dialog title={t('signed-out')} onClose={mustAnswer ? null : () => setOpen(false)}>
      <p>{title}</p>
      <SaveOffer work={left} name={name} />
      {mustAnswer ? (
        <p>{t('work-must-go', { name })}</p>
      ) : (
        !left.isDeleted && <p>{t('work-returns', { name })}</p>
      )}
      <button class="danger" onClick={drop}>
        {t('drop-work')}
      </button>
    </Dialog>
  );
}

const LIMIT = WORK_FILE_MEGABYTES * 1024 * 1024;

export function LoadWork(): VNode {
  const [outcome, setOutcome] = useState<'work-loaded' | 'not-work-file' | 'work-too-large' | null>(null);
  const load = async (file: TextFile): Promise<void> =>
    setOutcome(
      file.size > LIMIT
        ? 'work-too-large'
        : (await loadWork(file.text ?? ''))
          ? 'work-loaded'
          : 'not-work-file',
    );
  const text = outcome && t(outcome, { size: WORK_FILE_MEGABYTES });
  return (
    <>
      <FileButton label={t('load-work')} limit={LIMIT} onRead={(file) => void load(file)} />
      {outcome === 'work-loaded' ? <p role="status">{text}</p> : <Problem text={text} />}
    </>
  );
}
