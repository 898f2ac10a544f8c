declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching, as each vertex's partner or -1. With `pairsAll`, the heaviest among the largest. */
  export default function blossom(edges: [from: number, to: number, weight: number][], pairsAll: boolean): number[];
}
