import type { Colour } from '../../../../drawing/kit/palette.ts';
import type { Field } from '../../physics/field.ts';

/** A field's colours: its two shades of tile, and the darker one of tracks. */
export interface Ground {
  readonly light: Colour;
  readonly dark: Colour;
  readonly track: Colour;
}

const SAND: Ground = { light: 'sandLight', dark: 'sand', track: 'sandDark' };

const GROUNDS: Readonly<Record<string, Ground>> = {
  ruins: { light: 'snow', dark: 'cloud', track: 'mist' },
  meadow: { light: 'grassLight', dark: 'grass', track: 'grassDark' },
  glacier: { light: 'white', dark: 'foam', track: 'sky' },
  quarry: { light: 'sand', dark: 'sandDark', track: 'wood' },
};

export const groundOf = (field: Field): Ground => GROUNDS[field.name] ?? SAND;
