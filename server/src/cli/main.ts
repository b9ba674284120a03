import { games } from '@tabletop-tanks/shared/games';
import { Command } from 'commander';
import { version } from '../../../package.json';
import { OperatorError } from '../platform/operator-error';
import { check, verify } from './files';
import {
  parseEffort,
  parseJson,
  parseJsonList,
  parseMatchCount,
  parseSeats,
  runSimulation,
  STRENGTHS,
} from './simulate';

const program = new Command('tabletop-tanks')
  .description('Tabletop tank games, played in the browser with friends.')
  .version(version);

program
  .command('serve', { isDefault: true })
  .description('run the server (the default)')
  .addHelpText(
    'after',
    '\nSettings are environment variables: PORT (2567), HOST, DATA_DIR (./data), PUBLIC_URL.\ndocs/hosting.md lists them all.',
  )
  .allowExcessArguments()
  .action(async (_flags: unknown, { args: [stray] }: Command) => {
    if (stray !== undefined) throw new OperatorError(`There is no command “${stray}”. Try --help.`);
    // Imported lazily, so that the other commands start without Colyseus and the database.
    const { serve } = await import('./serve');
    await serve();
  });

program
  .command('check')
  .description('check a map or an army file')
  .argument('<file>')
  .option('--json', 'print the result as JSON')
  .action(check);

program
  .command('verify')
  .description('check the dice and every move of a replay file')
  .argument('<file>')
  .option('--json', 'print the result as JSON')
  .action(verify);

program
  .command('simulate')
  .description('play bots against each other, with no server')
  .requiredOption('--game <id>', Object.keys(games).join(', '))
  .option('--seats <bots>', `one bot per seat, from ${STRENGTHS.join(', ')}`, parseSeats, [
    'normal',
    'random',
  ])
  .option('--matches <count>', 'how many matches to play', parseMatchCount, 100)
  .option('--seed <text>', 'the same seed gives the same matches', '1')
  .option('--effort <share>', 'the share of its thinking budget that a hard bot gets', parseEffort, 1)
  .option('--same-loadout', 'give every seat the same army or pencil')
  .option(
    '--loadouts <json>',
    'a list with an army or a pencil for each seat, or null for its bot’s choice',
    parseJsonList,
  )
  .option('--preset <name>', 'a named set of options, such as standard (default: classic)')
  .option('--options <json>', 'match options, such as \'{"map":"citadel"}\'', parseJson)
  .option('--json', 'print the result as JSON')
  .action(runSimulation);

program
  .command('backup')
  .description('copy the database to a file, also while it is being served')
  .argument('<file>')
  .action(async (file: string) => (await import('./operate')).backup(file));

program
  .command('restore')
  .description('load a backup into an empty database of either kind')
  .argument('<file>')
  .action(async (file: string) => (await import('./operate')).restore(file));

program
  .command('delete')
  .description('delete a match with its log and its chat, or a club with its record')
  .argument('<code>')
  .action(async (code: string) => (await import('./operate')).deleteByCode(code));

program
  .command('players')
  .description('list the ids of the players in a match')
  .argument('<code>')
  .action(async (code: string) => (await import('./operate')).listPlayers(code));

program
  .command('delete-player')
  .description('delete a player, whose matches remain under a neutral name')
  .argument('<id>')
  .action(async (id: string) => (await import('./operate')).deletePlayerById(id));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
