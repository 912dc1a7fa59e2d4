interface RallyNode {
  id: string;
  at: Point;
  pos: Point;
  junction: boolean;
  label: string;
  landmark: string;
  danger: number | null;
  hazard: string | null;
}

interface Road {
  name: string;
  source: string;
  target: string;
  steps: number;
  surface: string;
  hazards: Record<number, string>;
  via: Point[];
  line: Point[];
  /** Those between its ends. */
  dots: Point[];
}

type Route = { route: string[]; cps: string[]; colour: string };
interface Stage extends Route {
  name: string;
  notes: Record<string, string>;
  /** Null if its route has errors. */
  length: number | null;
  chips: { dot: string; verdict: string; least: number; most: number }[];
}

type Background = { name: string; corners: Point[] };
interface RallyDrawing {
  frame: Frame;
  width: number;
  height: number;
  /** The length of a usual step. */
  pace: number;
  tight: string[] | null;
  nodes: RallyNode[];
  roads: Road[];
  stages: Stage[];
  art: boolean;
  landscape: string;
  background: Background | null;
  /** Changes when the Look does. */
  look: string;
}

type Pictured = { name: string; picture: string };
interface Look {
  radius: { plain: number; large: number };
  colours: Record<string, string>;
  surfaces: Record<string, { stroke: string; width: number; dash: number[] }[]>;
  hazards: Record<string, Pictured>;
  landmarks: Record<string, Pictured>;
  landscapes: string[];
}

/** A node, a dot of a road or, with no id, a bend or a bare stretch of one. */
type Spot = { id: string; at: Point; road?: Road; hazard?: string | null; bend?: number };
type Sketch = { node?: string; at: Point; roads: Road[] };
type RoadbookRow = { picture: string; dot: string; total: number; partial: number; cap: number | null };
