import { drawRefusal } from '@tabletop-tanks/shared/match/permissions';
import { REACTIONS } from '@tabletop-tanks/shared/protocol/show';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Stage } from '../../../board/stage';
import { mutesReactions } from '../../../data/storage/preferences';
import { t as common } from '../../../text';
import { Dialog, IconButton } from '../../../ui/controls';
import { speakerName } from '../../battle/live/chat-lines';
import type { PlayProps } from '../../battle/live/props';
import type { ShownMatch } from '../../battle/shown-match';
import { t } from '../text';
import './audience.css';
import { ChancesBar } from './chances-bar';
import { DrawingOverlay, Drawings } from './drawings';
import { chancesSetting, WatchingOptions } from './options';
import { FloatingReactions, ReactionArt } from './reactions';

interface DrawingProps {
  readonly isDrawing: boolean;
  readonly onDraw: (isDrawing: boolean) => void;
}

/** The controls during play of a spectator, or of a player who is out. */
export function SpectatorBar({ isDrawing, onDraw, ...props }: PlayProps & DrawingProps): VNode {
  const { session, room } = props;
  const { id, seats } = session.role.value;
  const isPlayer = seats.length > 0;
  const [isOpen, setOpen] = useState(false);
  const mayDraw = !drawRefusal(props, id);
  const name = session.chat.lines.value.findLast(({ author }) => author === id)?.name ?? '';
  return (
    <div class="row watcher-bar">
      {isDrawing && mayDraw ? (
        <button onClick={() => session.send('draw', { shape: 'clear' })}>{t('wipe')}</button>
      ) : (
        REACTIONS.map((reaction) => (
          <button
            key={reaction}
            class="square"
            data-repeats
            title={t(`react-${reaction}`)}
            aria-label={t(`react-${reaction}`)}
            onClick={() => session.signal('react', { reaction })}
          >
            <ReactionArt reaction={reaction} />
          </button>
        ))
      )}
      {mayDraw && (
        <IconButton icon="pin" label={t('draw')} pressed={isDrawing} onClick={() => onDraw(!isDrawing)} />
      )}
      <IconButton icon="eye" label={t('watching-options')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t('watching-options')} onClose={() => setOpen(false)}>
          <div class="stack none">
            <WatchingOptions hasAids={room.aids} isPlayer={isPlayer} />
          </div>
          <small>{t(isPlayer ? 'out-help' : 'aids-help')}</small>
          {!mayDraw && !isPlayer && (
            <small>{t('known-as', { name: speakerName({ author: id, name }) })}</small>
          )}
          <a class="quiet-link" href={`tv/${session.code}`}>
            {common('big-screen')}
          </a>
        </Dialog>
      )}
    </div>
  );
}

export function SpectatorOverlay({
  shown,
  isDrawing,
  onDraw,
  ...props
}: PlayProps & DrawingProps & { shown: ShownMatch; stage: Stage }): VNode {
  const { session } = props;
  const mayDraw = !drawRefusal(props, session.role.value.id) && props.room.phase === 'playing';
  return (
    <>
      <Drawings {...props} />
      {chancesSetting(props.role.seats.length > 0).value && <ChancesBar shown={shown} />}
      {!mutesReactions.value && <FloatingReactions session={session} />}
      {isDrawing && mayDraw && <DrawingOverlay {...props} onDone={() => onDraw(false)} />}
    </>
  );
}
