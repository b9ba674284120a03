/** What the command line asks of every measure. */
export interface Flags {
  readonly quick?: boolean;
  readonly rounds: number;
  readonly matches?: number;
  readonly deltaState?: boolean;
  readonly postgres?: string;
  readonly redis?: string;
}

/** The main figures, by their keys in the line that `--json` prints. */
export type Figures = Readonly<Record<string, number>>;

/** Prints its own tables as it goes. To add one, give it a row in `FURTHER_MEASURES` in `main.ts`. */
export type Measure = (flags: Flags) => Promise<Figures>;
