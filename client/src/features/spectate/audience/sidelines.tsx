import { drawRefusal } from '@tabletop-tanks/shared/match';
import type { VNode } from 'preact';
import type { Stage } from '../../../board/stage';
import { mutesReactions, watchesChances } from '../../../data/storage/preferences';
import type { ShownMatch } from '../../battle/shown-match';
import type { PlayProps } from '../../battle/live/props';
import './audience.css';
import { ChancesBar } from './chances-bar';
import { Drawings, DrawingSheet } from './drawings';
import { FloatingReactions } from './reactions';
import type { DrawingProps } from './watcher-bar';

export function Sidelines({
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
      {watchesChances.value && <ChancesBar shown={shown} />}
      {!mutesReactions.value && <FloatingReactions session={session} />}
      {isDrawing && mayDraw && <DrawingSheet {...props} onDone={() => onDraw(false)} />}
    </>
  );
}
