package a.rivals

fun canWin(s: String): Boolean = error("the neighbour's function was called")

open class Rival : Solution()

open class Solution {
    open fun canWin(s: String): Boolean = error("the neighbour's class was called")
}
