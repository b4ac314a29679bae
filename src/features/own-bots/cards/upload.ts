import { type APIModalInteractionResponseCallbackData, ComponentType, TextInputStyle } from 'discord.js';
import { button, type Card } from '../../../discord/cards/card.ts';
import { ID_SEPARATOR } from '../../../discord/cards/custom-id.ts';
import { escapedName } from '../../../discord/cards/names.ts';
import type { GameId, Level } from '../../../games/kit/game.ts';
import { findGame } from '../../../games/list.ts';
import type { Fault } from '../../../sandbox/index.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { OwnBot } from '../store/bots.ts';
import { customId } from './ids.ts';
import { codeBlock, levelName, SMALLEST_BOT, withLog } from './parts.ts';

export const BOX_FIELD = 'source';

export function sourceBox(name: string, game: GameId, say: Say): APIModalInteractionResponseCallbackData {
  return {
    custom_id: customId('botBox', game) + ID_SEPARATOR + name,
    title: say('ownBots.box.title'),
    components: [
      {
        type: ComponentType.Label,
        label: say('ownBots.box.label'),
        description: say('ownBots.box.about'),
        component: {
          type: ComponentType.TextInput,
          custom_id: BOX_FIELD,
          style: TextInputStyle.Paragraph,
          placeholder: SMALLEST_BOT,
        },
      },
    ],
  };
}

export function passedCard(bot: OwnBot, score: number, level: Level, say: Say): Card {
  return {
    lines: [
      say('ownBots.passed', {
        name: escapedName(bot.name),
        version: bot.version,
        verdict: ['lost', 'drawn', 'won'][score * 2] ?? '',
        opponent: levelName(level, say),
        game: findGame(bot.game).name,
      }),
      say('ownBots.climbing'),
    ],
    rows: [bot.log ? [button(customId('botLog', bot.id), { label: say('ownBots.log') })] : []],
  };
}

export function failedCard(
  name: string,
  { turn, line, kind, message }: Fault & { turn: number },
  log: string,
  kept: OwnBot | undefined,
  say: Say,
): Card {
  const what = say(`ownBots.fault.${kind}`);
  const lines = [
    say('ownBots.failed', { name: escapedName(name) }),
    kept && say('ownBots.kept', { version: kept.version }),
    line ? say('ownBots.faultAtLine', { turn, line, what }) : say('ownBots.faultAt', { turn, what }),
    codeBlock(message),
  ];
  return withLog({ lines }, log);
}
