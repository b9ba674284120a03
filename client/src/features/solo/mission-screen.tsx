import { at } from '@tabletop-tanks/shared/basics/lists';
import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { areEnemies, type Seat } from '@tabletop-tanks/shared/engine/seats';
import { flagOf, PLAYER, type Mission } from '@tabletop-tanks/shared/solo/mission';
import type { MissionAttempt } from '@tabletop-tanks/shared/solo/mission-attempt';
import { catalogue } from '@tabletop-tanks/shared/solo/phrases';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { seatStyleOf } from '../../board/art/seat-style';
import { playSound } from '../../board/sound/play';
import type { Stage } from '../../board/stage';
import { rememberedName } from '../../data/storage/credentials';
import { hasPlayedGame, notePlayedGame } from '../../data/storage/games-met';
import type { TranslatedCampaign } from '../../games/common/campaign';
import type { GameView, Scene } from '../../games/common/game-view';
import { ActionRow } from '../../games/common/scene';
import { isInQuietMode } from '../../games/registry';
import { t as common } from '../../text';
import { Dialog, RetryButton } from '../../ui/controls';
import { useLiveRegionText } from '../../ui/controls/use-live-region-text';
import { HintNote, useAdvice } from '../battle/analysis/advice';
import { TurnBar } from '../battle/banner';
import { BattlePage, BattleScreen } from '../battle/battle-screen';
import { Marker } from '../battle/marker';
import { ResultCard } from '../battle/result-card';
import type { Tool } from '../battle/tools';
import { MissionRun } from './mission-run';
import { AttemptProblem } from './shown-attempt';
import { StarList, Stars } from './stars';
import { t } from './text';

const TARGET_COLOUR = '#e8400c';

export interface CampaignProps extends TranslatedCampaign {
  readonly view: GameView;
  readonly missions: readonly Mission[];
}

export function MissionScreen(props: CampaignProps & { index: number }): VNode {
  const { view, campaign, missions, textOf, index } = props;
  const [game, mission] = [campaign.rules.id, at(missions, index)];
  const { title, opponent, manner, briefing } = textOf(mission.id);
  const [run, setRun] = useState(() => new MissionRun(campaign, mission, 'resume'));
  const { attempt, timeline } = run;
  const [isBriefing, setBriefing] = useState(attempt.entries.length === 0);
  const [isStuck, setStuck] = useState(false);
  const [stage, setStage] = useState<Stage | null>(null);
  const { awaitsBots } = run;
  useEffect(
    () => (awaitsBots && !isStuck ? run.playBots(() => setStuck(true)) : undefined),
    [run, awaitsBots, isStuck],
  );
  const restart = (): void => setRun(new MissionRun(campaign, mission, 'restart'));
  const [advice, askForHint] = useAdvice(`${attempt.seed}/${attempt.entries.length}`, (analyser) =>
    analyser.missionHint(game, attempt.state, attempt.goal),
  );
  const isAboutObjective = advice !== null && typeof advice === 'object' && advice.reason.code in catalogue;

  const verdict = run.verdict.value;
  const isOver = verdict !== null && verdict !== 'open';
  const nameOf = (seat: Seat): string =>
    seat === PLAYER
      ? (rememberedName.read() ?? t('commander'))
      : areEnemies(mission.position, PLAYER, seat)
        ? opponent
        : t('courier');
  const shown = run.asMatch(view, range(mission.others.length + 1).map(nameOf));
  const piece = 'piece' in mission.objective ? mission.objective.piece : undefined;
  const singledOut = piece === undefined ? null : at(campaign.pieces(timeline.playback.state.value), piece);
  const submit = (intent: unknown): void => {
    notePlayedGame(game);
    run.submit(intent);
  };
  const controls = (scene: Scene | null): VNode | false =>
    !isOver && (
      <>
        <TurnBar shown={shown} />
        {advice && (
          <HintNote
            advice={advice}
            scene={scene}
            module={isAboutObjective ? { catalogue } : view.module}
            onOutdated={() => askForHint(null)}
          />
        )}
        {isStuck ? (
          <ActionRow>
            <RetryButton onClick={() => setStuck(false)} />
          </ActionRow>
        ) : (
          scene?.panel()
        )}
      </>
    );
  const hasProgress = attempt.entries.length > 0 && !isOver;
  const turnCount = (
    <button class="mission-turn" title={t('briefing')} onClick={() => setBriefing(true)}>
      <span>{t('turn')}</span> {`${Math.min(attempt.turn, mission.turns)}/${mission.turns}`}
    </button>
  );
  const tools: (Tool | false)[] = [
    !isOver && {
      icon: 'bulb',
      label: common('hint'),
      disabled: run.actor.value === null || advice === 'thinking',
      action: () => askForHint(PLAYER),
    },
    {
      icon: 'undo',
      label: t('restart'),
      question: hasProgress ? { title: t('ask-restart'), text: t('restart-cost'), yes: t('restart') } : null,
      action: restart,
    },
    { icon: 'list', label: t('missions'), action: `/campaign/${game}` },
  ];
  return (
    <BattlePage title={title}>
      <AttemptProblem run={run} view={view} />
      <BattleScreen
        key={attempt.seed}
        title={title}
        tools={tools}
        indicator={turnCount}
        ending={
          isOver && (
            <MissionResult attempt={attempt} game={game} next={missions[index + 1]} onRetry={restart} />
          )
        }
        shown={shown}
        input={{ actor: run.actor, submit, flag: flagOf(mission), hasAids: true }}
        onScene={(_scene, shownOn) => setStage(shownOn)}
        showsGesture={!hasPlayedGame(game) && !isBriefing}
        controls={controls}
        overlay={
          stage &&
          singledOut?.at && (
            <Marker
              stage={stage}
              point={view.coordinates.toWorld(singledOut.at)}
              colour={
                mission.objective.type === 'escort' ? seatStyleOf(singledOut.seat).colour : TARGET_COLOUR
              }
              look="singled-out"
            />
          )
        }
        mayRewind={false}
      />
      {isBriefing && (
        <Dialog title={`${index + 1}. ${title}`} onClose={() => setBriefing(false)}>
          <p>{briefing}</p>
          <p class="opponent-note">
            <strong>{opponent}</strong> {manner}
          </p>
          <StarList mission={mission} />
          <button class="primary large begin" autofocus onClick={() => setBriefing(false)}>
            {t(attempt.entries.length === 0 ? 'begin' : 'carry-on')}
          </button>
        </Dialog>
      )}
    </BattlePage>
  );
}

interface MissionResultProps {
  readonly attempt: MissionAttempt;
  readonly game: GameId;
  readonly next: Mission | undefined;
  readonly onRetry: () => void;
}

function MissionResult({ attempt, game, next, onRetry }: MissionResultProps): VNode {
  const { verdict, stars, mission } = attempt;
  const isWon = verdict === 'won';
  const title = useLiveRegionText(t(isWon ? 'mission-won' : 'mission-lost'));
  useEffect(() => {
    if (!isInQuietMode(game)) playSound(isWon ? 'victory' : 'defeat');
  }, []);
  const choices = (
    <>
      {isWon && (
        <Link href={`/campaign/${game}${next ? `/${next.id}` : ''}`} class="button primary">
          {t(next ? 'next-mission' : 'missions')}
        </Link>
      )}
      <button class={isWon ? undefined : 'primary'} onClick={onRetry}>
        {common('try-again')}
      </button>
    </>
  );
  return (
    <ResultCard
      cheered={isWon ? PLAYER : null}
      title={<h1 aria-live="polite">{title}</h1>}
      tools={
        isWon && (
          <p class="earned-stars">
            <Stars count={stars} />
          </p>
        )
      }
      actions={choices}
    >
      {verdict === 'won' || verdict === 'open' ? (
        <StarList mission={mission} has={(feat) => attempt.has(feat)} />
      ) : (
        <p>{t(`defeat-${verdict}`)}</p>
      )}
    </ResultCard>
  );
}
