/** An entry of `content/sprites`. */
export interface Shape {
  /** What its layers' `a`, `b` and `c` are unless a sprite says otherwise. */
  readonly colours?: string;
  /** For a crop: the shape that it is drawn as while it grows. */
  readonly plant?: string;
  /** One a line, from back to front. docs/sprites.md gives the notation. */
  readonly layers: string;
}
