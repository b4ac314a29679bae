import { clip } from '../../../discord/cards/card.ts';
import { escapedName } from '../../../discord/cards/names.ts';
import { findGame } from '../../../games/list.ts';
import type { Say } from '../../../text/catalogue.ts';
import type { Entrant, TournamentSummary } from '../rules/tournament.ts';

/** A page of eight pairings, with their links, must fit in one message. */
const LONGEST_NAME = 16;

/** "Tournament #3". */
export function tournamentNumber({ id }: Pick<TournamentSummary, 'id'>, say: Say): string {
  return say('tournament.number', { id: String(id) });
}

/** "Bomber · Knockout". */
export function tournamentKind({ game, format }: TournamentSummary, say: Say): string {
  return `${say(findGame(game).name)} · ${say(`tournament.format.${format}`)}`;
}

export function entrantName({ kind, name, seed }: Entrant, say: Say, asText = escapedName): string {
  if (name !== null) return asText(name);
  return kind === 'bot' ? say('tournament.bot', { seed: String(seed) }) : say('player.forgotten');
}

export function pictureName({ kind, name, seed }: Entrant): string {
  return (kind === 'bot' ? `Bot ${seed}` : drawableName(name ?? '')) ?? `#${seed}`;
}

/** Whether a picture has only their number. */
export function isNumbered(entrant: Entrant): boolean {
  return pictureName(entrant) === `#${entrant.seed}`;
}

export function shortName(entrant: Entrant, say: Say, asText = escapedName): string {
  return entrantName(entrant, say, (full) => asText(clip(full, LONGEST_NAME)));
}

/** A name for a list beside a picture, with the number that stands for it there. */
export function listedName(entrant: Entrant, say: Say, asText = escapedName): string {
  const name = shortName(entrant, say, asText);
  return isNumbered(entrant) ? `${name} (#${entrant.seed})` : name;
}

/** For where a filter blocks someone's name. */
export function withoutName(entrant: Entrant): Entrant {
  return { ...entrant, name: entrant.name && `P${entrant.seed}` };
}

/** What the font has. Anything else would be drawn as a box, or in whatever font the host happens to have. */
const IN_FONT = /^[\x20-\x7e\xa1-\xac\xb0-\xffıŁłŒœŠšŸŽž‘’]*$/;

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/**
 * A name as a picture can carry it: less its emoji, and the accents that the font lacks. Nothing, if that would
 * lose a letter.
 */
export function drawableName(name: string): string | undefined {
  let drawn = '';
  for (const character of name.normalize('NFKC')) {
    const shown = [character, character.normalize('NFD').charAt(0)].find((form) => IN_FONT.test(form));
    if (!shown && LETTER_OR_DIGIT.test(character)) return undefined;
    drawn += shown ?? '';
  }
  return LETTER_OR_DIGIT.test(drawn) ? drawn.replace(/ +/g, ' ').trim() : undefined;
}
