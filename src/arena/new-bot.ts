import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command, Option } from 'commander';
import { GAME_IDS, type GameId } from '../games/kit/game.ts';
import { packagePath } from '../lib/package-path.ts';
import { BOT_FILE } from './read-bot.ts';
import { tellingFaults, UsageError } from './usage-error.ts';

export const newBotCommand = new Command('new-bot')
  .description('write a starter bot, to try in the arena and upload to Discord')
  .argument('<file>', 'the new file, such as my-bot.js')
  .addOption(new Option('--game <game>', 'the game').choices(GAME_IDS).default('bomber'))
  .action((typed: string, { game }: { game: GameId }, command: Command) =>
    tellingFaults(command, async () => {
      // The arena knows a bot's file by its ending.
      const file = /\.\w+$/.test(typed) ? typed : `${typed}.js`;
      if (!BOT_FILE.test(file) || /[\\/.]$|^$/.test(typed))
        throw new UsageError('a bot is a JavaScript file, such as my-bot.js');
      if (existsSync(file)) throw new UsageError(`${file} exists already. Choose another name`);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, readFileSync(packagePath('examples', `starter-${game}.js`)), { flag: 'wx' });
      const word = /^[\w./-]+$/.test(file) ? file : JSON.stringify(file);
      console.log(`Wrote ${file}. Try it:\n  npx shortfuse arena --game ${game} --matches 10 ${word} easy`);
    }),
  );
