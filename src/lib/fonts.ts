import { createRequire } from 'node:module';
import type { Font, Glyph } from 'fontkit';

const require = createRequire(import.meta.url);

/** Latin, Greek and Cyrillic; then Chinese, simplified and traditional, with kana. */
const FILES = [
  '@expo-google-fonts/noto-sans/700Bold/NotoSans_700Bold.ttf',
  '@expo-google-fonts/noto-sans-sc/700Bold/NotoSansSC_700Bold.ttf',
];

/** Noto Sans also has scripts whose letters join, which cannot be set one by one. */
const SCRIPTS =
  /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Bopomofo}\d]/u;

const opened: Font[] = [];

/** A letter's outline, at 1,000 units to the em. The library and each font are read when a letter first needs them. */
export function glyphOf(letter: string): Glyph | undefined {
  if (!SCRIPTS.test(letter) && letter > '\u2027') return undefined;
  if (!SCRIPTS.test(letter) && /[\p{L}\p{N}\p{M}\p{C}]/u.test(letter)) return undefined;
  const code = letter.codePointAt(0) ?? 0;
  for (const [index, file] of FILES.entries()) {
    opened[index] ??= require('fontkit').openSync(require.resolve(file)) as Font;
    if (opened[index].hasGlyphForCodePoint(code)) return opened[index].glyphForCodePoint(code);
  }
  return undefined;
}
