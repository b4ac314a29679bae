import type { Feature } from '../../discord/feature.ts';
import { startButtons } from './cards.ts';
import { greetNewServers } from './greet.ts';

export const welcome: Feature = { chores: [greetNewServers], helpButtons: startButtons };
