import { type CanvasRenderingContext2D, createCanvas, registerFont } from 'canvas';
import { glyphOf } from '../../lib/fonts.ts';
import { packagePath } from '../../lib/package-path.ts';

registerFont(packagePath('assets', 'fonts', 'LilitaOne.ttf'), { family: 'Shortfuse' });

export const FONT = '100px Shortfuse';
export const CAPITAL_HEIGHT = 70;

/** What our own font has. A name with anything else is drawn from outlines, so no font of the host's is ever used. */
const IN_FONT = /^[\x20-\x7e\xa1-\xac\xb0-\xffıŁłŒœŠšŸŽž‘’…]*$/;
const OUTLINE_SCALE = 0.1;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

const ruler = createCanvas(1, 1).getContext('2d');
ruler.font = FONT;

/** A name as a picture can carry it: less its emoji and ornaments. Nothing, if that would lose a letter. */
export function drawableName(name: string): string | undefined {
  let drawn = '';
  for (const character of name.normalize('NFKC')) {
    if (IN_FONT.test(character) || glyphOf(character)) drawn += character;
    else if (LETTER_OR_DIGIT.test(character)) return undefined;
  }
  return LETTER_OR_DIGIT.test(drawn) ? drawn.replace(/ +/g, ' ').trim() : undefined;
}

function widthOf(text: string): number {
  if (IN_FONT.test(text)) return ruler.measureText(text).width;
  return [...text].reduce((sum, letter) => sum + (glyphOf(letter)?.advanceWidth ?? 0), 0) * OUTLINE_SCALE;
}

/** What is drawn for a name where there is `room` for so many times a capital's height. The tag is never cut. */
export function fitName(name: string, room: number, tag = ''): string {
  const letters = [...(drawableName(name) ?? '')];
  if (letters.length === 0) return tag || '?';
  const ending = tag && ` (${tag})`;
  let shown = letters.join('') + ending;
  while (letters.length > 1 && widthOf(shown) > room * CAPITAL_HEIGHT) {
    letters.pop();
    shown = `${letters.join('').trimEnd()}…${ending}`;
  }
  return shown;
}

/** How wide a name comes out, with capitals `size` high, once it is cut to fit in `room`. */
export const nameWidth = (name: string, size: number, room: number): number =>
  (widthOf(fitName(name, room / size)) * size) / CAPITAL_HEIGHT;

/** Fills what `fitName` gave, from the origin along the baseline, at the size of `FONT`. */
export function fillName(context: CanvasRenderingContext2D, text: string): void {
  if (IN_FONT.test(text)) {
    context.font = FONT;
    context.textAlign = 'left';
    context.fillText(text, 0, 0);
    return;
  }
  context.scale(OUTLINE_SCALE, -OUTLINE_SCALE);
  for (const glyph of [...text].flatMap((letter) => glyphOf(letter) ?? [])) {
    context.beginPath();
    glyph.path.toFunction()(context);
    context.fill();
    context.translate(glyph.advanceWidth, 0);
  }
}
