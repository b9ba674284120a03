import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Playback } from '../../playback/playback';
import { t } from '../../text';
import { Dialog } from '../parts/dialog';
import { Icon, IconButton } from '../parts/icon';
import { Page } from '../parts/page';
import { MatchMenu } from './match-menu';
import { LastMove, MoveList } from './move-list';
import { Players } from './players';
import type { MatchProps } from './props';
import { Result } from './result';
import { seatNotice } from './seat-notice';
import { TurnBanner } from './turn-banner';
import { useScene, useStage } from './use-scene';

const ZOOM_STEP = 1.6;

/** A clicked button would keep the focus, and take the Enter that is meant for the game. */
function releaseFocus({ detail }: MouseEvent): void {
  if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

export function PlayScreen(props: MatchProps): VNode {
  const { session, view, table, live } = props;
  const [playback] = useState(() => new Playback(session.rules, live));
  useEffect(
    () =>
      session.live.subscribe((next) => {
        if (next) playback.push(next);
      }),
    [session, playback],
  );
  const host = useRef<HTMLDivElement>(null);
  const stage = useStage();
  const scene = useScene(stage, host, view, session, playback);
  const [dialog, setDialog] = useState<'menu' | 'moves' | null>(null);
  const closeDialog = (): void => setDialog(null);

  const state = playback.state.value;
  const seq = playback.seq.value;
  const outcome = session.rules.outcome(state);
  const tools = (
    <div class="row">
      {table.spectators > 0 && (
        <span class="row tight audience">
          <Icon name="eye" />
          {t('watching', { count: table.spectators })}
        </span>
      )}
      <IconButton icon="menu" label={t('menu')} onClick={() => setDialog('menu')} />
    </div>
  );

  return (
    <Page title={t(live.game)} layout="play" tools={tools}>
      <div class="battlefield">
        <div
          ref={host}
          class="stage"
          role="img"
          aria-label={t('battlefield')}
          data-seq={scene ? seq : undefined}
        />
        <div class="zoom">
          <IconButton icon="plus" label={t('zoom-in')} onClick={() => stage?.camera.zoomBy(ZOOM_STEP)} />
          <IconButton
            icon="minus"
            label={t('zoom-out')}
            onClick={() => stage?.camera.zoomBy(1 / ZOOM_STEP)}
          />
        </div>
        {scene?.overlay?.()}
      </div>
      <div class="side">
        <Players {...props} state={state} />
        <section class="controls" onClick={releaseFocus}>
          {outcome ? <Result {...props} outcome={outcome} /> : <TurnBanner {...props} state={state} />}
          {(!outcome && seatNotice(props)) || scene?.panel()}
        </section>
        <LastMove {...props} seq={seq} onOpen={() => setDialog('moves')} />
        <section class="log">
          <h2>{t('moves')}</h2>
          <MoveList {...props} seq={seq} />
        </section>
      </div>
      {dialog === 'menu' && (
        <Dialog title={t(live.game)} onClose={closeDialog}>
          <MatchMenu {...props} onDone={closeDialog} />
        </Dialog>
      )}
      {dialog === 'moves' && (
        <Dialog title={t('moves')} onClose={closeDialog}>
          <MoveList {...props} seq={seq} />
        </Dialog>
      )}
    </Page>
  );
}
