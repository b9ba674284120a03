import type { GameId } from '@tabletop-tanks/shared/engine/game';
import { MOST_STARS, type Mission } from '@tabletop-tanks/shared/solo/mission';
import { starsIn } from '@tabletop-tanks/shared/solo/progress';
import { sumBy } from 'es-toolkit';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { marks } from '../../data/storage/progress';
import { gameName, loadView } from '../../games/registry';
import { t as common } from '../../text';
import { Picture, useLoaded } from '../../ui/controls';
import { LoadingPage, MissingPage, Page } from '../../ui/page';
import { MissionScreen, type CampaignProps } from './mission-screen';
import './solo.css';
import { Stars } from './stars';
import { t } from './text';

/** Lists a game's missions, or plays the one that `id` names. */
export function CampaignPage({ game, id }: { game: GameId; id?: string }): VNode {
  const loaded = useLoaded(async () => {
    const view = await loadView(game);
    const told = await view.campaign();
    return { view, ...told, missions: told.campaign.missions() };
  });
  if (!loaded) return <LoadingPage />;
  if (id === undefined) return <Missions {...loaded} />;
  const index = loaded.missions.findIndex((mission) => mission.id === id);
  return index < 0 ? <MissingPage /> : <MissionScreen key={id} {...loaded} index={index} />;
}

function Missions(props: CampaignProps): VNode {
  const { campaign, missions, textOf, view } = props;
  const game = campaign.rules.id;
  const starsOf = ({ id }: Mission): number => starsIn(marks.value, game, id);
  const next = missions.find((mission) => starsOf(mission) === 0);
  const pictures = useMemo(() => missions.map(({ position }) => view.picture(position)), [missions]);
  const title = t('campaign-of', { game: gameName(game) });
  return (
    <Page title={title}>
      <div class="row wrap spread">
        <div>
          <h1>{title}</h1>
          <p class="muted">
            {t('stars', { count: sumBy(missions, starsOf), most: MOST_STARS * missions.length })}
          </p>
        </div>
        <Link href={`/learn/${game}`} class="button">
          {common('learn')}
        </Link>
      </div>
      <ol class="missions">
        {missions.map((mission, index) => {
          const [{ title: name, opponent }, art] = [textOf(mission.id), pictures[index]];
          return (
            <li key={mission.id}>
              <Link
                href={`/campaign/${game}/${mission.id}`}
                class={mission === next ? 'button mission primary' : 'button mission'}
              >
                <span class="thumbnail">{art && <Picture art={art} pixels={240} />}</span>
                <span class="stack none grow">
                  <strong>{`${index + 1}. ${name}`}</strong>
                  <span class="opponent">{t('against', { name: opponent })}</span>
                  <Stars count={starsOf(mission)} />
                </span>
              </Link>
            </li>
          );
        })}
      </ol>
    </Page>
  );
}
