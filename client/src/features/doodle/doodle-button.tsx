import type { Seat } from '@tabletop-tanks/shared/engine/seats';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { seatStyleOf } from '../../board/art/seat-style';
import { ownDoodle, saveOwnDoodle } from '../../data/player/doodle';
import { Emblem } from '../../games/common/emblem';
import { t as common } from '../../text';
import { Dialog, Icon, lazy, Problem } from '../../ui/controls';
import { t } from './text';

const Pad = lazy(async () => (await import('./pad')).Pad);

interface Props {
  readonly label: string;
  /** Gives the pad its colour. */
  readonly seat: Seat;
  readonly doodle: string;
  /** Returns false to keep the pad open, because the doodle could not be sent. */
  readonly save: (doodle: string) => boolean;
}

/** Shows a doodle, and opens the pad to change it. */
export function DoodleButton({ label, seat, doodle, save }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const [isUnsent, setUnsent] = useState(false);
  const content = useRef<HTMLDivElement>(null);
  const onClose = (): void => {
    setOpen(false);
    setUnsent(false);
  };
  const onDone = (drawn: string): void => {
    const isSaved = save(drawn);
    setUnsent(!isSaved);
    // Closing the dialog returns the focus to the button.
    if (isSaved) content.current?.closest('dialog')?.close();
  };
  return (
    <>
      <button class="row doodle-button" onClick={() => setOpen(true)}>
        {doodle ? <Emblem seat={seat} doodle={doodle} /> : <Icon name="pencil" />}
        <span class="name">{label}</span>
      </button>
      {isOpen && (
        <Dialog title={label} onClose={onClose}>
          <div ref={content} class="stack">
            <Pad doodle={doodle} style={seatStyleOf(seat)} onDone={onDone} />
            <Problem text={isUnsent ? common('no-server') : null} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** For the player's own page. */
export function OwnDoodleButton(): VNode {
  const save = (doodle: string): boolean => {
    saveOwnDoodle(doodle);
    return true;
  };
  return <DoodleButton label={t('draw')} seat={0} doodle={ownDoodle.value ?? ''} save={save} />;
}
