import { choiceOption, textOption } from '../src/discord/command.ts';
import { GAME_IDS } from '../src/games/kit/game.ts';
import { findGame } from '../src/games/list.ts';
import { PACES } from '../src/match/rules/match.ts';

export const gameOption = choiceOption(GAME_IDS, (id) => findGame(id).name);

export const paceOption = choiceOption(PACES, (pace) => `pace.${pace}`);

export const pastMatchOption = textOption(100, 'optional');
