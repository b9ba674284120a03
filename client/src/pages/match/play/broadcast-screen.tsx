import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { t } from '../../../text';
import { gameName } from '../../../text/names';
import { Page } from '../../frame/page';
import { Banner } from '../../battle/banner';
import { Theatre } from '../../battle/battle-screen';
import { PauseNotice } from './offers';
import type { MatchProps, Onlooker } from '../props';
import { SeatNote } from '../seats/seat-note';
import { useShowing } from './use-shown-match';

const RESULT_SHOWN_MS = 6000;

type OnlookerProps = MatchProps & { readonly onlooker: Onlooker };

export function OnlookerScreen(props: OnlookerProps): VNode {
  const { live, onlooker, session } = props;
  const tools = (
    <Link href={`/m/${session.code}`} class="button">
      {t('open-match')}
    </Link>
  );
  return (
    <Page title={gameName(live.game)} layout={onlooker.layout} tools={tools}>
      {live.state === null ? (
        <p class="message muted">{t('lobby-title', { count: 0 })}</p>
      ) : (
        <Watching {...props} />
      )}
    </Page>
  );
}

function Watching(props: OnlookerProps): VNode {
  const showing = useShowing(props);
  const { onOver } = props.onlooker;
  const isOver = props.session.rules.outcome(showing.timeline.playback.state.value) !== null;
  useEffect(() => {
    const timer = isOver && onOver ? setTimeout(onOver, RESULT_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOver]);
  // The TV shows only public matches, and the host may make this one private.
  useEffect(() => {
    if (!props.table.public) onOver?.();
  }, [props.table.public]);
  return (
    <Theatre
      showing={showing}
      mayRewind={false}
      controls={(scene) => (
        <>
          <Banner showing={showing} />
          {props.table.paused ? <PauseNotice {...props} /> : !isOver && scene?.panel()}
        </>
      )}
      seatNote={(seat) => <SeatNote {...props} seat={seat} />}
    />
  );
}
