import { ratingChart } from '../features/profile/rating-chart.ts';
import { type Bracket, bracketPicture } from '../features/tournament/pictures/bracket.ts';
import { type TableRow, tablePicture } from '../features/tournament/pictures/table.ts';
import { type LeadChart, leadChart } from './charts.ts';
import { encodePng } from './kit/png.ts';
import type { Scene } from './painter.ts';

export type { BracketLine } from '../features/tournament/pictures/bracket.ts';
export { drawableName } from '../features/tournament/pictures/names.ts';
export { SEAT_EMOJI, TEAM_EMOJI } from './kit/seats.ts';
export type { LeadChart, Scene };

/** A PNG of one or more ratings, oldest first. */
export function drawRatingChart(ratings: readonly number[], earlierMatches = 0): Buffer {
  return encodePng(ratingChart(ratings, earlierMatches));
}

/** A PNG of who was ahead after each turn. */
export function drawLeadChart(chart: LeadChart): Buffer {
  return encodePng(leadChart(chart));
}

/** A PNG of up to four rounds of a knockout. */
export function drawBracket(bracket: Bracket): Buffer {
  return encodePng(bracketPicture(bracket));
}

/** A PNG of some rows of a tournament's table. A final one has medals. */
export function drawTable(rows: readonly TableRow[], isFinal: boolean): Buffer {
  return encodePng(tablePicture(rows, isFinal));
}
