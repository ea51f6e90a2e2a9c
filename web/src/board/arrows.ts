// Where a key leads among places that lie in rows.

type Spot = readonly [x: number, y: number];

/** The next place, the same one at an edge, or undefined if the key does not move. */
export function nextPlace(
  spots: readonly Spot[],
  from: number,
  anchorX: number,
  key: string,
): number | undefined {
  const [x, y] = spots[from] ?? [0, 0];
  const FAR = 1000;
  const inRow = (spot: Spot, cost: number): number => (spot[1] === y ? cost : Infinity);
  const ahead = (distance: number): number => (distance > 0 ? distance : Infinity);
  const costs: Record<string, (spot: Spot) => number> = {
    ArrowLeft: (spot) => inRow(spot, ahead(x - spot[0])),
    ArrowRight: (spot) => inRow(spot, ahead(spot[0] - x)),
    ArrowUp: (spot) => FAR * ahead(y - spot[1]) + Math.abs(spot[0] - anchorX),
    ArrowDown: (spot) => FAR * ahead(spot[1] - y) + Math.abs(spot[0] - anchorX),
    Home: (spot) => inRow(spot, spot[0]),
    End: (spot) => inRow(spot, -spot[0]),
  };
  const cost = costs[key];
  if (!cost) return undefined;
  const all = spots.map(cost);
  const least = Math.min(...all);
  return least === Infinity ? from : all.indexOf(least);
}
