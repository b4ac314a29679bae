import { type Button, button, type Card } from '../../discord/cards/card.ts';
import { primaryButton, successButton } from '../../discord/cards/parts.ts';
import type { GameId } from '../../games/kit/game.ts';
import type { Say } from '../../text/catalogue.ts';
import type { Phrase } from '../../text/phrase.ts';
import { learnId } from '../learn/index.ts';
import { playId } from '../play/index.ts';
import { puzzleId } from '../puzzle/index.ts';

export function startButtons(game: GameId, say: Say): Button[] {
  // Party has no lessons, and no duel with a bot.
  if (game === 'party') return [];
  return [
    primaryButton(playId('play', game), say('welcome.play')),
    successButton(learnId(game), say('welcome.learn')),
  ];
}

/** It has no picture, so that it can be posted where Attach Files is among the `missing` permissions. */
export function helloCard(missing: readonly Phrase[], say: Say): Card {
  return {
    lines: [say('welcome.hello'), missing.length > 0 && say('welcome.missing', { permissions: missing })],
    rows: [[...startButtons('bomber', say), button(puzzleId, { label: say('welcome.puzzle') })]],
  };
}
