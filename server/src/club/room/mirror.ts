// Keeps a club's Schema state equal to the database, reading only the parts whose version has changed.
import { viewOfClub } from '@tabletop-tanks/shared/club/build-views';
import type { Roster, UncountedMatch } from '@tabletop-tanks/shared/club/club';
import type { ClubEvent } from '@tabletop-tanks/shared/club/event/event';
import { viewOfEvent } from '@tabletop-tanks/shared/club/event/view';
import { waitSecondsOf } from '@tabletop-tanks/shared/club/matches';
import { eventToState, matchToState } from '@tabletop-tanks/shared/club/room-state';
import { omit } from 'es-toolkit';
import { assignState } from '../../platform/colyseus/assign-state';
import type { LiveRoom } from '../../platform/colyseus/live-room';
import { clubPorts, type ClubServices } from '../services';
import type { ClubVersion } from '../store/clubs';
import type { ClubSchema } from './schema';

export class ClubMirror {
  /** Null if the club has been deleted. */
  roster: Roster | null = null;
  private matches: readonly UncountedMatch[] = [];
  private events: readonly ClubEvent[] = [];

  constructor(
    private readonly room: LiveRoom,
    /** How many running club events to show, the latest first. */
    private readonly eventLimit: number,
  ) {}

  async readRoster({ clubs }: ClubServices, version: ClubVersion | undefined): Promise<Roster | null> {
    if (!version) return (this.roster = null);
    await this.room.ifChanged('roster', `${version.revision} ${version.seen}`, async () => {
      this.roster = await clubs.roster(version.id);
    });
    return this.roster;
  }

  async update(
    services: ClubServices,
    state: InstanceType<typeof ClubSchema>,
    roster: Roster,
    version: ClubVersion,
    connected: ReadonlySet<string>,
  ): Promise<void> {
    const { clubs, time } = services;
    const { id, revision } = roster;
    await this.room.ifChanged('matches', `${revision} ${version.matchWrites}`, async () => {
      this.matches = await clubs.tracked.uncounted([id]);
    });
    await this.room.ifChanged('events', String(revision), async () => {
      const events = await clubs.currentEvents(id, this.eventLimit);
      // The store returns the same object for an unchanged club event, and `{}` leaves its state as it is.
      const stateOf = (event: ClubEvent): object =>
        this.events.includes(event)
          ? {}
          : {
              ...eventToState(viewOfEvent(event, waitSecondsOf(clubPorts(services), event.clock))),
              version: revision,
            };
      assignState(state, { events: Object.fromEntries(events.map((event) => [event.id, stateOf(event)])) });
      this.events = events;
    });
    // Who is here and who is playing also depend on the time.
    const view = viewOfClub(roster, { matches: this.matches, events: [], connected, date: time.date() });
    const matches = Object.fromEntries(view.matches.map((match) => [match.code, matchToState(match)]));
    assignState(state, { ...omit(view, ['events']), matches });
  }
}
