// expect: pass,pass,pass,pass entry=Solution.canWin@14
package games

import a.rivals.Rival

fun canWin(s: String): Boolean =
    s.indices.any { s.startsWith("++", it) && !canWin(s.replaceRange(it, it + 2, "--")) }

class Solution : Rival() {
    override fun canWin(s: String): Boolean = games.canWin(s)

    fun canWin(s: CharSequence): Boolean = games.canWin("$s")

    fun canWin(s: String, pair: String = "++", depth: Int = 0): Boolean = pair == "++" && games.canWin(s)
}
