import type { Box } from "../layout/hand";

/** Where an arrow key, Home or End leads. */
export function neighbour(boxes: Box[], from: number, key: string): number | undefined {
  const here = boxes[from];
  const nearest = (way: number) => {
    const distance = ({ left, top }: Box) =>
      here && (top - here.top) * way > 0
        ? Math.abs(top - here.top) * 100 + Math.abs(left - here.left)
        : Number.POSITIVE_INFINITY;
    const least = Math.min(...boxes.map(distance));
    return Number.isFinite(least) ? boxes.map(distance).indexOf(least) : from;
  };
  return {
    ArrowLeft: (from + boxes.length - 1) % boxes.length,
    ArrowRight: (from + 1) % boxes.length,
    ArrowUp: nearest(-1),
    ArrowDown: nearest(1),
    Home: 0,
    End: boxes.length - 1,
  }[key];
}
