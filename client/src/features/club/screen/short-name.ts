const KEPT = { start: 10, end: 8 };

/** Shortens a long name in the middle, because names that start alike differ at the end, as "Cleo" and "Cleo 2" do. */
export function shortName(name: string): string {
  const letters = Array.from(name);
  if (letters.length <= KEPT.start + KEPT.end + 1) return name;
  return [...letters.slice(0, KEPT.start), '…', ...letters.slice(-KEPT.end)].join('');
}
