/** Holds back a screen's code until its words have loaded too. */
export function withTextFrom(
  importText: () => Promise<{ loadText: () => Promise<void> }>,
): <Code>(code: Promise<Code>) => Promise<Code> {
  return async (code) => {
    const [loaded] = await Promise.all([code, importText().then(({ loadText }) => loadText())]);
    return loaded;
  };
}
