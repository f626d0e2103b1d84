// expect: pass,pass,wrong,crash board=+ entry=Problem2.canWin@27 says='Flip Game.kt:29' says='asked +' omits=Driver
package games.easy

internal class Solution {
    private val states = LinkedList<String>()

    internal fun generatePossibleNextMoves(s: String): List<String> {
        println(ArrayDeque(listOf(s)).removeFirstOrNull())
        for (i in 0 until max(0, s.length - 1)) if (s.startsWith("++", i)) states.add(s.replaceRange(i, i + 2, "--"))
        return states
    }
}

fun canWin(s: String, depth: Int = 0): Boolean = Solution().generatePossibleNextMoves(s).any { !canWin(it, depth + 1) }

fun main() {
    error("the file's own main ran")
}

class Problem1 {
    companion object {
        fun canWin(s: String) = "++" in s
    }
}

object Problem2 {
    fun canWin(s: String): Boolean {
        println("asked $s")
        return s[0] == '+' && s[1] == '+'
    }
}
