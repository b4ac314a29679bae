import { z } from 'zod';
import { defineCustomIds, field } from '../../discord/cards/custom-id.ts';
import { SCOPES } from '../ratings/index.ts';

/** What a leaderboard can be asked for. Commands and buttons carry these names. */
export const PERIODS = ['week', 'month', 'season', 'all', 'last-week', 'last-season'] as const;
export type Period = (typeof PERIODS)[number];

const { text: ownerId, game, number: page } = field;

const table = z.tuple([ownerId, game, z.enum(PERIODS), page, z.enum(SCOPES), z.enum(['everyone', 'people'])]);

/** `standings` shows a table with tabs for all the others, and `standingsPage` without. */
export const customId = defineCustomIds({ standings: table, standingsPage: table });
