import { shortName } from '../src/features/club/screen/short-name';

test('long names that start alike can be told apart on a club’s screen, and short ones stay whole', () => {
  const names = ['Cleo 2', 'Maximiliana Fernández de la Vega', 'Maximiliana Fernández de la Vega 2'];
  expect(names.map(shortName)).toEqual(['Cleo 2', 'Maximilian… la Vega', 'Maximilian…a Vega 2']);
});
