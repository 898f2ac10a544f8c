// Kotlin has no JSON of its own. An object is a Map, an array a List, and a whole number an Int.

private val TOKEN = Regex(""" "[^"\\]*(?:\\.[^"\\]*)*" | [\[\]{}] | [\w.+-]+ """, RegexOption.COMMENTS)

/** For the well-formed JSON that Spieltisch writes. Its strings are plain words, so escapes stay as they are. */
fun readJson(text: String): Any? {
    val tokens = TOKEN.findAll(text).map { it.value }.iterator()
    fun until(end: String) = generateSequence { tokens.next().takeIf { it != end } }
    fun value(token: String): Any? = when (token) {
        "{" -> until("}").associate { key -> value(key) to value(tokens.next()) }
        "[" -> until("]").map { value(it) }.toList()
        "true" -> true
        "false" -> false
        "null" -> null
        else -> if (token[0] == '"') token.removeSurrounding("\"") else token.toIntOrNull() ?: token.toDouble()
    }
    return value(tokens.next())
}

fun writeJson(value: Any?): String = when (value) {
    is Map<*, *> -> value.entries.joinToString(",", "{", "}") { writeJson(it.key) + ":" + writeJson(it.value) }
    is List<*> -> value.joinToString(",", "[", "]") { writeJson(it) }
    is String -> value.asIterable().joinToString("", "\"", "\"") { if (it in "\"\\") "\\$it" else "$it" }
    else -> value.toString()
}

operator fun Any?.get(key: String): Any? = (this as Map<*, *>)[key as Any?]

fun Any?.items() = this as List<*>

fun Any?.ints() = items().map { it as Int }

fun Any?.strings() = items().map { it as String }
