import { circlesIn, folderOf, importProblem } from '../../tools/scripts/layers';

test.each([
  ['server/src/platform/http/auth.ts', 'server/src/player/devices.ts', 'platform comes before player'],
  ['client/src/ui/page.tsx', 'client/src/games/common/emblem.tsx', 'ui comes before games'],
  ['client/src/features/club/parts.tsx', 'client/src/app/app.tsx', 'club comes before app'],
  ['client/src/features/club/parts.tsx', 'client/src/features/match/toasts.tsx', null],
  ['server/src/club/routes.ts', 'shared/src/club/routes.ts', null],
])('%s importing %s', (importer, imported, problem) => {
  expect(importProblem(importer, imported)).toBe(problem);
});

test('two features that import each other are a circle, though no two files do', () => {
  const imports = [
    ['client/src/features/club/a.ts', 'client/src/features/match/b.ts'],
    ['client/src/features/match/play/c.ts', 'client/src/features/club/event/d.ts'],
  ];
  const edges = (nameOf) => new Map(imports.map(([from, to]) => [nameOf(from), [nameOf(to)]]));
  expect(circlesIn(edges((file) => file))).toEqual([]);
  expect(circlesIn(edges((file) => folderOf(file).name))).toEqual([['club', 'match', 'club']]);
});
