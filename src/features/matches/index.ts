import type { Feature } from '../../discord/feature.ts';

export const matches: Feature = {};
