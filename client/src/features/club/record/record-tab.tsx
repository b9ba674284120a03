import type { ClubStats, GameRatings } from '@tabletop-tanks/shared/club/views';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t as common } from '../../../text';
import { Choice, LoadingLine, Problem, ScrollingTable, Select } from '../../../ui/controls';
import { Section } from '../../../ui/page';
import { useFetched } from '../../../ui/use-fetched';
import '../event/event.css';
import type { ClubProps } from '../props';
import { clubApi } from '../routes';
import { t } from '../text';
import { gameInWords } from '../wording';
import { PastEvents, PastMatches } from './history';
import { RatingChart } from './rating-chart';
import './record.css';

const FIGURES = ['won', 'drawn', 'lost'] as const;

export function RecordTab(props: ClubProps): VNode {
  const { club } = props;
  const { value: record, error } = useFetched(() => clubApi.record(club.code), [club.revision]);
  return (
    <div class="club-columns">
      <div class="stack loose">
        <Section title={t('ratings')}>
          {record ? (
            <Ratings {...props} games={record.games} />
          ) : error ? (
            <Problem text={error.message} />
          ) : (
            <LoadingLine />
          )}
        </Section>
        {record && record.games.length > 0 && <HeadToHead {...props} scores={record.headToHead} />}
      </div>
      <div class="stack loose">
        <PastEvents {...props} />
        <PastMatches {...props} />
      </div>
    </div>
  );
}

function Ratings({ games, ...props }: ClubProps & { games: readonly GameRatings[] }): VNode {
  const { club, member, nameOf } = props;
  const [game, setGame] = useState('');
  const ladder = games.find((known) => known.game === game) ?? games[0];
  if (!ladder) return <p class="muted">{t('no-ratings')}</p>;
  const ratings = ladder.ratings.filter(({ player }) => club.members.some(({ id }) => id === player));
  return (
    <>
      <Choice
        label={t('game')}
        isBare
        value={ladder.game}
        choices={games.map((known) => [known.game, gameInWords(known.game)] as const)}
        onChange={setGame}
      />
      <RatingChart {...props} times={ladder.times} ratings={ratings} />
      <ScrollingTable label={t('ratings')}>
        <table class="scores wide">
          <thead>
            <tr>
              <th scope="col">{t('player')}</th>
              <th scope="col">{t('rating')}</th>
              <FigureHeads />
            </tr>
          </thead>
          <tbody>
            {ratings.map((line, index) => (
              <tr key={line.player} class={line.player === member.id ? 'own' : undefined}>
                <th scope="row">
                  <div class="row tight">
                    <small>{index + 1}</small>
                    <span class="name">{nameOf(line.player)}</span>
                  </div>
                </th>
                <td class="total">{`${line.rating}${line.isProvisional ? '?' : ''}`}</td>
                {FIGURES.map((figure) => (
                  <td key={figure}>{line[figure]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollingTable>
      <small>{t('ratings-help')}</small>
      <a class="quiet-link" href={`api/clubs/${club.code}/ratings.csv`} download>
        {t('export-ratings')}
      </a>
    </>
  );
}

function FigureHeads(): VNode {
  return (
    <>
      {FIGURES.map((figure) => (
        <th key={figure} scope="col">
          {t(`column-${figure}`)}
        </th>
      ))}
    </>
  );
}

function HeadToHead({
  club,
  member,
  nameOf,
  scores,
}: ClubProps & { scores: ClubStats['headToHead'] }): VNode {
  const [player, setPlayer] = useState(member.id);
  const meetings = club.members.flatMap(({ id }) => {
    const score = scores[player]?.[id];
    return score ? [{ id, ...score }] : [];
  });
  return (
    <Section title={t('head-to-head')}>
      <div class="row">
        <Select
          label={t('player')}
          value={player}
          choices={club.members.map(({ id }) => [id, nameOf(id)] as const)}
          onChange={setPlayer}
        />
      </div>
      {meetings.length === 0 ? (
        <p class="muted">{t('no-meetings')}</p>
      ) : (
        <ScrollingTable label={t('head-to-head')}>
          <table class="scores wide">
            <thead>
              <tr>
                <th scope="col">{common('against')}</th>
                <FigureHeads />
              </tr>
            </thead>
            <tbody>
              {meetings.map((meeting) => (
                <tr key={meeting.id}>
                  <th scope="row">
                    <div class="name">{nameOf(meeting.id)}</div>
                  </th>
                  {FIGURES.map((figure) => (
                    <td key={figure}>{meeting[figure]}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </ScrollingTable>
      )}
    </Section>
  );
}
