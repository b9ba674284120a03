export async function withSoloText<Code>(code: Promise<Code>): Promise<Code> {
  const [loaded] = await Promise.all([code, import('./text').then(({ loadText }) => loadText())]);
  return loaded;
}
