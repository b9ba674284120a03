import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { gameName } from '../../../games/registry';
import { t } from '../../../text';
import { Banner } from '../../battle/banner';
import { BattleScreen } from '../../battle/battle-screen';
import { Page } from '../../frame/page';
import { hasStarted, type Broadcast, type MatchProps, type PlayProps } from '../props';
import { SeatNote } from '../seats/seat-note';
import { PauseNotice } from './offers';
import { useShownMatch } from './use-shown-match';

const RESULT_SHOWN_MS = 6000;

type BroadcastProps = MatchProps & { readonly broadcast: Broadcast };

export function BroadcastScreen(props: BroadcastProps): VNode {
  const { live, broadcast, session } = props;
  const tools = (
    <Link href={`/m/${session.code}`} class="button">
      {t('open-match')}
    </Link>
  );
  return (
    <Page title={gameName(live.game)} layout={broadcast.layout} tools={tools}>
      {hasStarted(props) ? (
        <Watching {...props} />
      ) : (
        <p class="message muted">{t('lobby-title', { count: 0 })}</p>
      )}
    </Page>
  );
}

function Watching(props: BroadcastProps & PlayProps): VNode {
  const shown = useShownMatch(props);
  const { onOver } = props.broadcast;
  const isOver = props.session.rules.outcome(shown.timeline.playback.state.value) !== null;
  useEffect(() => {
    const timer = isOver && onOver ? setTimeout(onOver, RESULT_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOver]);
  // The TV shows only public matches, and the host may make this one private.
  useEffect(() => {
    if (!props.room.public) onOver?.();
  }, [props.room.public]);
  return (
    <BattleScreen
      shown={shown}
      mayRewind={false}
      controls={(scene) => (
        <>
          <Banner shown={shown} />
          {props.room.paused ? <PauseNotice {...props} /> : !isOver && scene?.panel()}
        </>
      )}
      seatNote={(seat) => <SeatNote {...props} seat={seat} />}
    />
  );
}
