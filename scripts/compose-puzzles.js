// Writes the book of daily puzzles, a year of them, each proved by the solver. Run `npm run build` first.
// Stored attempts are replayed on the book, so one that has been released must come out the same.
import { writeFileSync } from 'node:fs';
import { composePuzzles } from '../dist/scripts/puzzles/compose.js';
import { printPage } from '../dist/src/features/puzzle/rules/book.js';

const WEEKS = 52;

const puzzles = composePuzzles();
const pages = Array.from({ length: 7 * WEEKS }, () => printPage(puzzles.next().value));
writeFileSync(new URL('../assets/puzzles.json', import.meta.url), `${JSON.stringify(pages, null, 2)}\n`);
