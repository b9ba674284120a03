/** Collects the events of one move and applies each at once, so that later rules see the updated state. */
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
