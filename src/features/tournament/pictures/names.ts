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
