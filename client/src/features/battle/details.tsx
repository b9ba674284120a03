import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { Dialog, Icon } from '../../ui/controls';
import { postedNotices } from '../../ui/controls/notice';
import { NoticeCards, NoticeTray } from './notice-tray';

/** A choice among the details is about the board, so the sheet gets out of the way. */
function closeAfterChoice({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest('.details button')?.closest('dialog')?.close();
}

/** On a phone: the notices, and a button that opens them in full with everything else that has no room. */
export function FoldedDetails({ children }: { children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  const count = postedNotices.value.size;
  const label = count > 0 ? t('details-and-notices', { count }) : t('details');
  return (
    <>
      <NoticeTray isShownElsewhere={isOpen} />
      <button class="square open-details" title={label} aria-label={label} onClick={() => setOpen(true)}>
        <Icon name="info" />
        {count > 0 && <b key={count}>{count}</b>}
      </button>
      {isOpen && (
        <Dialog title={t('details')} onClose={() => setOpen(false)}>
          <div class="stack details-sheet" onClickCapture={closeAfterChoice}>
            <NoticeCards />
            {children}
          </div>
        </Dialog>
      )}
    </>
  );
}
