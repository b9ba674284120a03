/** Collects the events of one decision, so that each rule sees the position the earlier ones left. */
export class Draft<State, Event> {
  readonly events: Event[] = [];

  constructor(
    public state: State,
    private readonly apply: (state: State, event: Event) => State,
  ) {}

  add(event: Event): void {
    this.events.push(event);
    this.state = this.apply(this.state, event);
  }
}
