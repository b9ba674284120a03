// Apart from the database, so that a page can ask whether there is one without loading it.
export const DATABASE = 'tabletop-tanks';

export async function hasLocalMatches(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  } catch {
    return false;
  }
}
