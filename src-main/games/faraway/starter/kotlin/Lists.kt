/** All ways to choose so many, each in the list's order. */
fun <T> List<T>.subsets(count: Int): List<List<T>> =
    if (count == 0) listOf(emptyList())
    else indices.flatMap { i -> drop(i + 1).subsets(count - 1).map { rest -> listOf(this[i]) + rest } }

// Kotlin's own `max()` and `min()` differ between its releases, and Debian's is an old one.
fun <T : Comparable<T>> List<T>.highest(): T = reduce { a, b -> maxOf(a, b) }

fun <T : Comparable<T>> List<T>.lowest(): T = reduce { a, b -> minOf(a, b) }
