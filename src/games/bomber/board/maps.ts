import canals from '../../../../assets/maps/canals.json' with { type: 'json' };
import garden from '../../../../assets/maps/garden.json' with { type: 'json' };
import harbour from '../../../../assets/maps/harbour.json' with { type: 'json' };
import pond from '../../../../assets/maps/pond.json' with { type: 'json' };
import village from '../../../../assets/maps/village.json' with { type: 'json' };
import warehouse from '../../../../assets/maps/warehouse.json' with { type: 'json' };

/** Each map is drawn twice: for two players and for four. */
export interface DrawnMap {
  readonly two: readonly string[];
  readonly four: readonly string[];
}

// A seed picks its map by place in the list, so a released list is frozen. A new map needs a new rules version.
export const BUBBLES_MAPS: readonly DrawnMap[] = [canals, village, warehouse];
export const BUBBLES_2_MAPS: readonly DrawnMap[] = [pond, harbour, garden];
