/** The command-line options that every measurement receives. */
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

/** A measurement prints its own tables. To add one, give it a row in `FURTHER_MEASURES` in `main.ts`. */
export type Measure = (flags: Flags) => Promise<Figures>;
