import { LEVELS, type Level } from '../../../games/kit/game.ts';
import { isFeatures, type Match } from '../../../match/rules/match.ts';
import { isSolo, peopleIn } from '../../../match/rules/players.ts';

const isAgainstLevel = (match: Match) =>
  isSolo(match) && !match.players.some(({ controller }) => isFeatures(controller));

const soloVerdict = (match: Match) =>
  isAgainstLevel(match) && !match.isPractice && peopleIn(match)[0]?.verdict;

export function hasWonAlone(match: Match): boolean {
  return soloVerdict(match) === 'won';
}

/** The next level up, for someone who has just beaten this one alone. */
export function levelEarned(match: Match): Level | undefined {
  return hasWonAlone(match) ? LEVELS[LEVELS.indexOf(match.level) + 1] : undefined;
}

/** The next level down, for someone who has just lost to this one alone. */
export function levelBelow(match: Match): Level | undefined {
  return soloVerdict(match) === 'lost' ? LEVELS[LEVELS.indexOf(match.level) - 1] : undefined;
}
