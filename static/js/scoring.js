/** The points of one hand: the twin of crazy_eights/scoring.py, held to it by a test. */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Entry | undefined} entry */
export const played = (entry) =>
  Boolean(entry && entry.kind !== "sat_out" && entry.kind !== "cleared");

/**
 * What an entry holds, whether it was tapped as cards or typed as a total.
 * @param {Entry} entry
 * @param {Rules} rules
 */
export function held({ cards, amount }, { cards: deck, cover }) {
  /** @param {string} rank */
  const worth = (rank) => deck.find((card) => card.rank === rank)?.points ?? 0;
  const full = amount ?? sum(cards.map(worth));
  const covers = cards.filter((rank) => rank === cover?.rank).length;
  if (!cover || !covers) return full;
  if (covers === cards.length) return covers * cover.alone;
  const others = cards.filter((rank) => rank !== cover.rank && rank !== cover.never);
  const coverable = [...others, ...Array(covers - 1).fill(cover.rank)].map(worth);
  return full - sum(coverable.sort((a, b) => b - a).slice(0, covers));
}

/**
 * @param {Written[]} entries Those that score.
 * @param {number[]} fromDealer Everyone in the hand, the dealer first.
 * @param {Rules} rules
 * @returns {ByPlayer<number>}
 */
export function handPoints(entries, fromDealer, rules) {
  const holdings = entries.map((entry) => held(entry, rules));
  const lowest = Math.min(...holdings);
  const blocked =
    entries.length === fromDealer.length && entries.every(({ kind }) => kind !== "out");

  /**
   * @param {Written} entry
   * @param {number} holding
   */
  function score({ kind, player }, holding) {
    if (rules.scoring === "hands-won") return Number(kind === "out");
    if (rules.scoring !== "winner-collects")
      return holding - (rules.quotas[fromDealer.indexOf(player)] ?? 0);
    if (kind === "out") return sum(holdings);
    if (!blocked || holding > lowest) return 0;
    const collectors = holdings.filter((other) => other === lowest).length;
    return Math.floor((sum(holdings) - lowest * holdings.length) / collectors);
  }

  return Object.fromEntries(
    entries.map((e, at) => [e.player, score(e, holdings[at]) + (e.extra ?? 0)]),
  );
}
