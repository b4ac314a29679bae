import { expect, test } from 'vitest';
import { FEATURES } from '../../src/features.ts';

test.each(['buttons', 'messages', 'settingsPages', 'variants', 'controllers'])(
  'no feature takes a name among another’s %s',
  (part) => {
    const names = FEATURES.flatMap((feature) => Object.keys(feature[part] ?? {}));
    expect(names).not.toEqual([]);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  },
);
