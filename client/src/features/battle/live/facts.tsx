import { sideOf, sidesFor, teamsAmong } from '@tabletop-tanks/shared/engine/seats';
import { range } from 'es-toolkit';
import type { VNode } from 'preact';
import { t } from '../../../text';
import { pastNames, sideLetter, teamNames } from '../../../text/names';
import { clockInWords } from '../../setup/clock-field';
import { handicapInWords } from '../../setup/handicaps';
import type { MatchProps } from './props';

export function SetupTags({ view, room, live }: MatchProps): VNode {
  const { options } = live;
  const names = pastNames(room.seats);
  // A party's lobby has too many free seats to name, and shows its teams round the table.
  const isGathering = room.party && room.phase === 'lobby';
  const teams = options.teams && !isGathering ? teamsAmong(sidesFor(options), range(names.length)) : [];
  const facts = [
    ...(options.party ? [t('party-summary', options.party)] : view.summary(options)),
    ...teams.map(([seat = 0]) =>
      t('team-is', {
        team: sideLetter(sideOf(sidesFor(options), seat)),
        names: teamNames(sidesFor(options), names, seat),
      }),
    ),
    ...names.flatMap((name, seat) => {
      const handicap = handicapInWords(view, options, seat);
      return handicap ? [t('handicap-for', { name, handicap })] : [];
    }),
    ...(room.hints ? [t('hints-allowed')] : []),
    ...(room.aids ? [] : [t('no-aids')]),
    ...(room.resumed ? [t('resumed')] : []),
    ...(room.turnSeconds > 0 ? [clockInWords(room.turnSeconds, room.party)] : []),
  ];
  return (
    <ul class="row wrap tight">
      {facts.map((fact) => (
        <li key={fact} class="tag">
          {fact}
        </li>
      ))}
    </ul>
  );
}
