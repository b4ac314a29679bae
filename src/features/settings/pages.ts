import type { App, SettingsPage } from '../../discord/feature.ts';

/** The pages after the first, by name, from every feature. */
export function pagesOf({ features }: App): Map<string, SettingsPage> {
  return new Map(features.flatMap(({ settingsPages = {} }) => Object.entries(settingsPages)));
}
