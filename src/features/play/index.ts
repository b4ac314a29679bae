import { handleButtons } from '../../discord/buttons.ts';
import type { Feature } from '../../discord/feature.ts';
import { onMatch } from '../../discord/handlers/guards.ts';
import { matchBoard, resultNotice, threadStarter } from './board/messages.ts';
import { isOnPad, onBoard } from './board/private-board.ts';
import { bringBoard, menu, watch, words } from './board/show-board.ts';
import { helpCard, helpDetailsCard } from './cards/help.ts';
import { customId } from './cards/ids.ts';
import { matchHelp } from './commands.ts';
import { easierLevel, join, leave, lobbyLike, nextLevel, playOnce, rematch, start } from './lobby/buttons.ts';
import { arm, order } from './orders/buttons.ts';
import { hint, takeHint } from './orders/hint.ts';
import { askResign, resign } from './orders/resigning.ts';

export { onBoard, openPrivateBoard } from './board/private-board.ts';
export { customId as playId } from './cards/ids.ts';
export { ownOrderLine, padOf } from './cards/pad.ts';
export {
  boardCommand,
  helpCommand,
  hintCommand,
  moveCommand,
  resignCommand,
  suggestOrders,
} from './commands.ts';
export { playAgainst, playCommand, playOnce } from './lobby/buttons.ts';

export { openMatch } from './lobby/opening.ts';
export { hasWonAlone } from './rules/levels.ts';

export const play: Feature = {
  buttons: handleButtons(customId, {
    order: onBoard(order),
    confirm: onBoard((context, match, turn: number, input: string) =>
      order(context, match, turn, input, true),
    ),
    arm: onBoard(arm),
    menu: onBoard(menu),
    board: onBoard(bringBoard),
    words: onBoard(words),
    watch: onMatch(watch),
    hint: onBoard(hint),
    takeHint: onMatch(takeHint),
    askResign: onBoard(askResign),
    resign: onMatch(resign),
    join: onMatch(join),
    leave: onMatch(leave),
    start: onMatch(start),
    lobbyLike: onMatch(lobbyLike),
    rematch: onMatch(rematch),
    nextLevel: onMatch(nextLevel),
    easierLevel: onMatch(easierLevel),
    matchHelp: onBoard(matchHelp),
    play: playOnce,
    help: (context, game) =>
      context.tell(helpCard(game, context.say, context.features), { inPlace: !isOnPad(context) }),
    helpDetails: (context, game) => context.tell(helpDetailsCard(game, context.say)),
  }),
  urgencies: {
    order: 'play',
    confirm: 'play',
    arm: 'play',
    move: 'play',
    menu: 'play',
    board: 'play',
    words: 'play',
    resign: 'play',
    hint: 'extra',
    takeHint: 'extra',
  },
  messages: { match: matchBoard, threadStarter, result: resultNotice },
};
