// The choice of a move: each is played out to the end many times, and the one that ends best is taken.
import kotlin.random.Random

/** In fame. The lead alone would trade a safe win for the chance of a large one. */
private const val WIN_BONUS = 10

/** How everybody plays in a play-out. Rising numbers earn sanctuaries, so rise by as little as possible. */
fun quickMove(view: View, dice: Random): Move {
    if (view.phase != Phase.EXPLORE) return legal(view).random(dice)
    val last = view.mover.regions.lastOrNull()?.let(::height) ?: 0.0
    val lowestFirst = view.mover.hand.sortedBy(::height)
    return Explore(lowestFirst.find { height(it) > last } ?: lowestFirst.first())
}

fun playOut(view: View, dice: Random): GameResult = result(view) ?: playOut(apply(view, quickMove(view, dice)), dice)

fun worth(end: GameResult, seat: Int): Int {
    val lead = end.scores[seat] - end.scores.filterIndexed { other, _ -> other != seat }.highest()
    return lead + if (end.winner == seat) WIN_BONUS else 0
}

fun choose(view: View, seat: Int, moves: List<Move>, guesses: Int, dice: Random, mustStop: () -> Boolean): Move {
    if (moves.size == 1) return moves[0]
    var totals = moves.map { 0 }
    fun best() = moves[totals.indexOf(totals.highest())]
    repeat(guesses) {
        // Every move meets the same guess and the same dice, so that luck favours none.
        val world = guess(view, dice)
        val luck = dice.nextInt()
        totals = moves.zip(totals) { move, total ->
            if (mustStop()) return best()
            total + worth(playOut(apply(world, move), Random(luck)), seat)
        }
    }
    return best()
}
