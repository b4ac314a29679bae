import type { Store } from '../../match/store.ts';

/** The zone in which the times that a server's members type are read, such as `Europe/Paris`. */
export const timeZoneTable = ({ servers }: Store) => servers.settingsIn('timeZones', { timeZone: 'UTC' });
