import { type LeadChart, leadChart } from './charts.ts';
import { encodePng } from './kit/png.ts';
import type { Scene } from './painter.ts';

export { SEAT_EMOJI, TEAM_EMOJI } from './kit/seats.ts';
export type { LeadChart, Scene };

/** A PNG of who was ahead after each turn. */
export function drawLeadChart(chart: LeadChart): Buffer {
  return encodePng(leadChart(chart));
}
