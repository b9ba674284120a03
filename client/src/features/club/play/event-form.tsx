import { FORMATS, type FormatId } from '@tabletop-tanks/shared/club/event/event';
import { CLUB_LIMITS, FIRST_RATING } from '@tabletop-tanks/shared/club/limits';
import { BEST_OF, ROTATION } from '@tabletop-tanks/shared/club/requests';
import type { ClubStats } from '@tabletop-tanks/shared/club/views';
import { meanBy, shuffle } from 'es-toolkit';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { randomHex } from '../../../data/storage/random-hex';
import { Choice, Problem, Stepper, Toggle } from '../../../ui/controls';
import { useMutation } from '../../../ui/use-mutation';
import { clubApi } from '../routes';
import { t } from '../text';
import { useTerms, type FormProps } from './terms';

const { fewestEntrants: min, entrants: max, turnsAtTable } = CLUB_LIMITS;

/** Seeds by rating, and at random among equals. */
function seeded(players: readonly string[], record: ClubStats | null, game: string): string[] {
  const ladders = record?.games.filter((ladder) => game === ROTATION || ladder.game === game) ?? [];
  const ratingOf = (id: string): number =>
    meanBy(ladders, ({ ratings }) => ratings.find(({ player }) => player === id)?.rating ?? FIRST_RATING) ||
    0;
  return shuffle(players).sort((one, other) => ratingOf(other) - ratingOf(one));
}

export function EventForm({ club, nameOf, onDone }: FormProps): VNode {
  const { terms, isParty, fields } = useTerms({ mayRotate: true });
  const [id] = useState(randomHex);
  const [format, setFormat] = useState<FormatId>('knockout');
  const [bestOf, setBestOf] = useState<(typeof BEST_OF)[number]>(1);
  const [chosenLength, setLength] = useState<number | null>(null);
  // Members who arrive while the form is open are included, unless the organiser unticked them.
  const [ticks, setTicks] = useState<Readonly<Partial<Record<string, boolean>>>>({});
  const players = club.members
    .filter((member) => ticks[member.id] ?? member.isHere)
    .map((member) => member.id);
  const length = chosenLength ?? 2 * Math.max(min, players.length);
  const isCountRight = players.length >= min && players.length <= max;
  const mutation = useMutation(onDone);
  const start = async (): ReturnType<typeof clubApi.startEvent> => {
    const record = await clubApi.record(club.code);
    const order = seeded(players, record.ok ? record.value : null, terms.game);
    return clubApi.startEvent(club.code, { ...terms, id, format, bestOf, length, players: order });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void mutation.run(start());
  };
  return (
    <form class="stack event-form" onSubmit={submit}>
      <Choice
        label={t('format')}
        isBare
        value={format}
        choices={FORMATS.map((known) => [known, t(known)] as const)}
        onChange={setFormat}
      />
      <small>{t(`about-${format}`)}</small>
      {fields}
      {isParty && <small>{t('party-in-event')}</small>}
      <Choice
        label={t('best-of')}
        value={bestOf}
        choices={BEST_OF.map((count) => [count, String(count)] as const)}
        onChange={setBestOf}
      />
      {format === 'winner-stays' && (
        <Stepper label={t('pairings')} value={length} min={2} max={turnsAtTable} onChange={setLength} />
      )}
      <fieldset class="entry-list">
        <legend>{t('player-count', { count: players.length })}</legend>
        {club.members.map((member) => (
          <Toggle
            key={member.id}
            label={nameOf(member.id)}
            value={players.includes(member.id)}
            onChange={(isIn) => setTicks({ ...ticks, [member.id]: isIn })}
          />
        ))}
      </fieldset>
      <div class="stack tight form-foot">
        {!isCountRight && <small>{t('entrant-range', { min, max })}</small>}
        <Problem text={mutation.problem} />
        <button class="primary" disabled={mutation.isBusy || !isCountRight}>
          {t('start-now')}
        </button>
      </div>
    </form>
  );
}
