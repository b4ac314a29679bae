import type { Feature } from '../../discord/feature.ts';

export const profile: Feature = {};
