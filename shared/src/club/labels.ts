// Tells apart members whose names look the same.
import { MAX_NAME_LENGTH, normalizeName } from '../text/names';

interface Named {
  readonly name: string;
  /** The person's current label, if any. */
  readonly label: string | null;
}

/** A label is also a seat's name, so a long name is shortened to fit its number. */
function numbered(name: string, number: number): string {
  if (number < 2) return name;
  const suffix = ` ${number}`;
  const fitting = name.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/\p{Cs}$/u, '');
  return fitting.trimEnd() + suffix;
}

function stillFits({ name, label }: Named): boolean {
  return label === name || label === numbered(name, Number(/ (\d+)$/.exec(label ?? '')?.[1] ?? 1));
}

/** Everyone keeps their label until they change their name. Anyone else gets the first free one, in the order given. */
export function withLabels<Person extends Named>(people: readonly Person[]): (Person & { label: string })[] {
  const taken = new Set<string>();
  const take = (label: string): boolean => taken.size < taken.add(normalizeName(label)).size;
  const kept = people.map((person) =>
    person.label !== null && stillFits(person) && take(person.label) ? person.label : null,
  );
  const firstFree = (name: string): string => {
    let number = 1;
    while (!take(numbered(name, number))) number++;
    return numbered(name, number);
  };
  return people.map((person, index) => ({ ...person, label: kept[index] ?? firstFree(person.name) }));
}
