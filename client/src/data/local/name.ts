// Separate from `database.ts`, so that a page can check for local matches without loading that code.
export const DATABASE = 'tabletop-tanks';

export async function hasLocalMatches(): Promise<boolean> {
  try {
    return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
  } catch {
    return false;
  }
}
