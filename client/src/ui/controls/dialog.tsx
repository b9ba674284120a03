import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../text';
import { IconButton } from './icon';
import { Boundary, LoadFailure } from './loading';
import { TapShield } from './tap-shield';

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  /** With null, the user cannot dismiss the dialog. */
  onClose: (() => void) | null;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const show = (): void => dialog.current?.showModal();
  useLayoutEffect(show, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose ?? show}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="card stack">
        <div class="row spread">
          <h2>{title}</h2>
          {onClose && <IconButton icon="close" label={t('close')} onClick={close} />}
        </div>
        <Boundary fallback={<LoadFailure />}>{children}</Boundary>
      </div>
      <TapShield />
    </dialog>
  );
}
