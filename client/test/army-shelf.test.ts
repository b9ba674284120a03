import { shippedArmy } from '@tabletop-tanks/shared/games/tank-wars/armies';
import { shelf } from '../src/games/tank-wars/garage/shelf';

test('the garage is not given a kept army whose numbers would hang it', () => {
  const army = shippedArmy('pirates', 100);
  shelf.keep({ ...army, id: 'usual' });
  shelf.keep({ ...army, id: 'dice', tanks: [{ ...army.tanks[0], armor: 4e9 }] });
  shelf.keep({ ...army, id: 'crowd', tanks: Array(500).fill(army.tanks[0]) });
  expect(shelf.items.value.map(({ id }) => id)).toEqual(['usual']);
});
