interface Space {
  id: string;
  /** In its tile's millimetres, as its outline is. */
  at: Point;
  outline: Point[] | null;
  pos: Point;
  cost: number | null;
  marks: string[];
  shortcut: boolean;
}

/** Its `at` is on the table, and its `own` on its tile. */
type LaidSpace = Space & { tile: Tile; matrix: number[]; own: Point };

/** A plain loop is one tile with an empty name. */
interface Tile {
  name: string;
  entry: string | null;
  exit: string | null;
  bend: number | null;
  frame: Frame;
  width: number;
  height: number;
  spaces: Space[];
  steps: [string, string][];
  /** Changes when its art does. Null if it has none. */
  art: string | null;
}

interface Circuit {
  name: string;
  tiles: string[];
  ramp: boolean;
  start: string | null;
  /** Null if it has errors. */
  lap_cost: number | null;
  laid: { tile: string; matrix: number[] }[];
}

interface SmashDrawing {
  tiled: boolean;
  tiles: Tile[];
  circuits: Circuit[];
  start: string | null;
  ramp: boolean;
  lap_cost: number | null;
  marks: Record<string, { name: string; colour: string }>;
}
