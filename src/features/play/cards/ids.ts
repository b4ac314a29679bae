import { z } from 'zod';
import { defineCustomIds, field } from '../../../discord/cards/custom-id.ts';

const { ref: match, number: turn, text, game } = field;

export const customId = defineCustomIds({
  order: z.tuple([match, turn, text]),
  confirm: z.tuple([match, turn, text]),
  arm: z.tuple([match, turn, text]),
  menu: z.tuple([match]),
  board: z.tuple([match]),
  words: z.tuple([match]),
  watch: z.tuple([match]),
  hint: z.tuple([match]),
  takeHint: z.tuple([match]),
  askResign: z.tuple([match]),
  resign: z.tuple([match]),
  join: z.tuple([match]),
  leave: z.tuple([match]),
  start: z.tuple([match]),
  lobbyLike: z.tuple([match]),
  rematch: z.tuple([match]),
  nextLevel: z.tuple([match]),
  easierLevel: z.tuple([match]),
  matchHelp: z.tuple([match]),
  play: z.tuple([game]),
  help: z.tuple([game]),
  helpDetails: z.tuple([game]),
});
