import { createHash } from 'node:crypto';

/** Its ratings repeat all that it was told, so that any secret in a question would show in a hint or a review. */
export class Analyst {
  async rate(rules, state, { move }) {
    const view = rules.view(state, rules.toMove(state));
    const winChance =
      createHash('md5')
        .update(JSON.stringify([view, move]))
        .digest()[0] / 256;
    return [...(move ? [move] : []), rules.legal(state)[0]].map((rated) => ({
      move: rated,
      winChance,
      proven: null,
      lead: rated === move ? 0 : 20 * winChance,
      isLeadForced: false,
    }));
  }

  async compare(rules, state, moves) {
    const [{ winChance }] = await this.rate(rules, state, { move: moves });
    return {
      gain: 20,
      idea: winChance < 0.5 ? 'climb' : 'needs',
      fact: { is: 'total', less: 0, more: 256 * winChance },
    };
  }

  close() {}
}
