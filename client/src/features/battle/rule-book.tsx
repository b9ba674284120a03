import type { GameId } from '@tabletop-tanks/shared/engine/game';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { language } from '../../data/language';
import { gameName } from '../../games/registry';
import { t } from '../../text';
import { Boundary, Dialog, LoadFailure, LoadingLine, useLoaded } from '../../ui/controls';
import { LoadingPage, Page } from '../../ui/page';
import type { MatchProps } from './live/props';
import { PartyCards } from './party/cards';

/** The files of docs/rules, which the build turns into HTML: the title, the three cards, and then each chapter. */
const BOOKS = import.meta.glob<readonly string[]>('../../../../docs/rules/*.md', { import: 'default' });

function useBook(game: GameId): readonly string[] | undefined {
  return useLoaded(
    async () =>
      (await BOOKS[`../../../../docs/rules/${game}${language === 'en' ? '' : `.${language}`}.md`]?.()) ?? [],
  );
}

export function RuleCards({ game }: { game: GameId }): VNode {
  return (
    <Boundary fallback={<LoadFailure />}>
      <LoadedRuleCards game={game} />
    </Boundary>
  );
}

function LoadedRuleCards({ game }: { game: GameId }): VNode {
  const cards = useBook(game)?.[1];
  return cards ? <div class="book cards" dangerouslySetInnerHTML={{ __html: cards }} /> : <LoadingLine />;
}

type SummaryProps = Pick<MatchProps, 'view' | 'live'>;

/** The links open a new tab, so that the player stays in the match. */
function RulesSummary({ view, live: { game, options } }: SummaryProps): VNode {
  return (
    <>
      {options.party ? <PartyCards view={view} /> : <RuleCards game={game} />}
      <div class="row wrap fill">
        <a class="button" href={options.party ? `learn/${game}/party` : `learn/${game}`} target="_blank">
          {t('lessons')}
        </a>
        <a class="button" href={`rules/${game}`} target="_blank">
          {t('rule-book')}
        </a>
      </div>
    </>
  );
}

export function RulesSummaryButton(props: SummaryProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>{t('new-here')}</button>
      {isOpen && (
        <Dialog title={gameName(props.live.game)} onClose={() => setOpen(false)}>
          <RulesSummary {...props} />
        </Dialog>
      )}
    </>
  );
}

export function RuleBookPage({ game }: { game: GameId }): VNode {
  const chapters = useBook(game);
  if (!chapters) return <LoadingPage />;
  return (
    <Page title={`${gameName(game)} · ${t('rule-book')}`}>
      {chapters.map((html, index) => (
        <section
          key={index}
          class={['book', 'book card cards'][index] ?? 'book card'}
          dangerouslySetInnerHTML={{ __html: html }}
        />
      ))}
      <div class="row wrap">
        <Link href={`/new/${game}`} class="button primary">
          {t('play-game', { game: gameName(game) })}
        </Link>
        <Link href={`/learn/${game}`} class="button">
          {t('lessons')}
        </Link>
      </div>
    </Page>
  );
}
