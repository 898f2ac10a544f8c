// Makes up what a view hides, so that the rules can play on from it.
import kotlin.random.Random

/** One of the games that fit the view, with no secret left. Each call gives another. */
fun guess(view: View, dice: Random): View {
    val world = if ("closed" in view.variants) dealHiddenCards(view, dice) else view
    val regions = world.regionDeck + world.players.flatMap { it.hand }
    return world.copy(
        players = world.players.map { if (it.hasChosen) it.copy(chosen = it.chosen ?: it.hand.random(dice)) else it },
        reshuffle = if (view.willReshuffle) regions.shuffled(dice) else null
    )
}

/** Turns a closed game into an open one, by dealing the cards that are nowhere in sight. */
private fun dealHiddenCards(view: View, dice: Random): View {
    val held = view.players.flatMap { it.hand + it.taken + it.regions + it.sanctuaries }
    val unseen = cardsInPlay(view.variants) - (held + view.centre + view.offer + view.discarded)
    val (sanctuaries, regions) = unseen.shuffled(dice).partition { CARDS[it].isSanctuary }
    val pile = regions.iterator()
    val players = view.players.map {
        val hand = if (HIDDEN in it.hand) List(it.hand.size - it.taken.size) { pile.next() } + it.taken else it.hand
        it.copy(hand = hand, taken = emptyList())
    }
    val world = view.copy(
        variants = view.variants - "closed",
        players = players,
        regionDeck = pile.asSequence().toList(),
        sanctuaryDeck = view.offer.filter { it != HIDDEN } + sanctuaries,
        discarded = emptyList()
    )
    return world.copy(offer = offerIn(world))
}
