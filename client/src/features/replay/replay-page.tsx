import { fail, ok, unwrap, type Result } from '@tabletop-tanks/shared/basics/result';
import { gamesOf, unknownGame } from '@tabletop-tanks/shared/engine/game-module';
import type { Replay } from '@tabletop-tanks/shared/engine/log';
import { checkFile } from '@tabletop-tanks/shared/files/check-file';
import { readFileContent, type TextFile } from '@tabletop-tanks/shared/files/content';
import { makeFragment } from '@tabletop-tanks/shared/files/link';
import { MAX_REPLAY_BYTES, openReplay, parseReplayFile } from '@tabletop-tanks/shared/files/replay-file';
import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { useLocation } from 'wouter-preact';
import { GameEmblems } from '../../games/common/emblem';
import type { GameView } from '../../games/common/game-view';
import { cardOf, gameIds, isGameId, loadView } from '../../games/registry';
import { t } from '../../text';
import { say } from '../../text/translate';
import { Dialog, Notice, Problem, readFile } from '../../ui/controls';
import { Page } from '../../ui/page';
import { TurnBar } from '../battle/banner';
import { BattlePage, BattleScreen } from '../battle/battle-screen';
import { ReplayBar } from '../battle/replay-bar';
import type { Tool } from '../battle/tools';
import { replayFile } from './drop-zone';
import { Review } from './review';
import { shownReplay } from './shown-replay';
import { checkDice, Summary } from './summary';

interface Opened {
  readonly view: GameView;
  readonly replay: Replay;
}

/** The address of the page that can open a dropped map or army. */
async function addressFor(file: TextFile): Promise<Result<string, string>> {
  const { module, report } = checkFile(
    file,
    gamesOf(...(await Promise.all(gameIds.map(loadView))).map((view) => view.module)),
  );
  if (!report.ok) return fail(say(report.error, module));
  const { kind } = report.value.facts;
  const game = module?.rules.id;
  const path = kind === 'map' ? `editor/${game ?? ''}` : game && cardOf(game).workshop?.path;
  // Strip the indentation, which can make the text too long for a URL.
  const content = unwrap(readFileContent(file));
  const text = 'json' in content ? JSON.stringify(content.json) : content.text;
  return ok(`/${path ?? ''}${makeFragment(kind === 'map' ? kind : 'army', text)}`);
}

/** Returns the replay, or for a map or an army the address that opens it. */
async function open(file: File): Promise<Result<Opened | string, string>> {
  const source = await readFile(file, MAX_REPLAY_BYTES);
  const parsed = parseReplayFile(source);
  if (!parsed.ok && parsed.error.code === 'not-a-replay') return addressFor(source);
  if (!parsed.ok) return fail(say(parsed.error));
  const { game } = parsed.value.header;
  if (!isGameId(game)) return fail(say(unknownGame(game, gameIds)));
  const view = await loadView(game);
  const replay = openReplay(view.module, parsed.value);
  return replay.ok ? ok({ view, replay: replay.value }) : fail(say(replay.error, view.module));
}

export function ReplayPage(): VNode {
  const file = replayFile.value;
  const [, navigate] = useLocation();
  const [opened, setOpened] = useState<Result<Opened, string> | null>(null);
  useErrorBoundary(() => setOpened(fail(t('replay-undrawable'))));
  useEffect(() => {
    setOpened(null);
    const show = (result: Result<Opened | string, string>): void => {
      if (!result.ok) return setOpened(result);
      if (typeof result.value !== 'string') return setOpened(ok(result.value));
      replayFile.value = null;
      navigate(result.value, { replace: true });
    };
    if (file) open(file).then(show, () => setOpened(fail(t('replay-unreadable'))));
  }, [file]);
  // Forget the file on leaving, so that a return starts at the file chooser.
  useEffect(() => () => void (replayFile.value = null), []);
  if (opened?.ok) return <FilePlayer {...opened.value} />;
  return (
    <Page title={t('replay-title')}>
      <div class="message card">
        <h1>{t('open-replay')}</h1>
        <p>{t('replay-help')}</p>
        <Problem text={opened?.error ?? null} />
        <label class="button primary">
          {t('choose-replay')}
          <input
            type="file"
            class="unseen"
            onChange={(event) => (replayFile.value = event.currentTarget.files?.[0] ?? null)}
          />
        </label>
      </div>
    </Page>
  );
}

function FilePlayer({ view, replay }: Opened): VNode {
  const [isSummaryOpen, setSummaryOpen] = useState(false);
  const [isReviewing, setReviewing] = useState(false);
  const [verdict] = useState(() => checkDice(view.module, replay, null));
  const [shown] = useState(() => shownReplay(view, replay));
  const controls = (): VNode => (
    <>
      {isReviewing ? (
        <Review shown={shown} replay={replay} onClose={() => setReviewing(false)} />
      ) : (
        <TurnBar shown={shown} />
      )}
      <ReplayBar timeline={shown.timeline} isLive={false} />
    </>
  );
  const tools: Tool[] = [
    { icon: 'chart', label: t('review'), pressed: isReviewing, action: () => setReviewing(!isReviewing) },
    { icon: 'list', label: t('summary'), action: () => setSummaryOpen(true) },
    { icon: 'plus', label: t('another-replay'), action: () => (replayFile.value = null) },
  ];
  return (
    <GameEmblems view={view} options={replay.header.options}>
      <BattlePage title={t('replay-title')}>
        {!verdict.ok && <Notice tone="problem">{verdict.error}</Notice>}
        <BattleScreen title={t('replay-title')} tools={tools} shown={shown} controls={controls} mayRewind />
        {isSummaryOpen && (
          <Dialog title={t('summary')} onClose={() => setSummaryOpen(false)}>
            <Summary shown={shown} replay={replay} witness={null} />
          </Dialog>
        )}
      </BattlePage>
    </GameEmblems>
  );
}
