import { subtext } from 'discord.js';
import { button, type Card, tab } from '../../../discord/cards/card.ts';
import type { Feature } from '../../../discord/feature.ts';
import { GAME_IDS, type GameId } from '../../../games/kit/game.ts';
import { findGame } from '../../../games/list.ts';
import { drawHelp } from '../../../games/pictures.ts';
import type { Say } from '../../../text/catalogue.ts';
import { customId } from './ids.ts';

const SMALL_PRINT = subtext('');

/** The numbered rules and their picture. With their small print between them, a phone could not show both. */
export function helpCard(gameId: GameId, say: Say, features: readonly Feature[] = []): Card {
  const game = findGame(gameId);
  const { name, help, pitch } = game;
  const rules = say(help)
    .split('\n')
    .filter((line) => !line.startsWith(SMALL_PRINT));
  return {
    lines: [`**${say(name)}**`, ...rules],
    pictures: [{ name: 'help.png', data: drawHelp(game), alt: say('help.alt', { game: name, pitch }) }],
    rows: [
      [
        ...features.flatMap((feature) => feature.helpButtons?.(gameId, say) ?? []),
        button(customId('helpDetails', gameId), { label: say('help.details') }),
      ],
    ],
  };
}

/** The rules' small print, at a size to be read, the commands, and the way to the other games. */
export function helpDetailsCard(gameId: GameId, say: Say): Card {
  const { name, help } = findGame(gameId);
  const details = say(help)
    .split('\n')
    .flatMap((line) => (line.startsWith(SMALL_PRINT) ? line.slice(SMALL_PRINT.length) : []));
  return {
    lines: [`**${say(name)}**`, [...details, say('help.commands')].join('\n\n')],
    rows: [
      GAME_IDS.map((id) => tab(customId('help', id), say(findGame(id).name), id === gameId)),
      [button(customId('help', gameId), { label: say('button.back') })],
    ],
  };
}
