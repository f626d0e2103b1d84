class Solution { fun canWin(s: String): Boolean = wins }
// expect: error says='typo.kt:1:51:' omits='import java'
