import { z } from 'zod';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import type { GameId } from '../../games/kit/game.ts';

export const customId = defineCustomIds({
  learn: z.tuple([field.game]),
  lesson: z.tuple([field.game, field.text]),
  playEasy: z.tuple([field.game]),
});

/** For a button on any message. It opens the lessons privately, and leaves that message as it is. */
export const learnId = (game: GameId) => customId('learn', game);
