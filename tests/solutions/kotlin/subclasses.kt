// expect: pass,wrong entry=Wide.canWin@7 -- --max-len 4
open class Game {
    open val pair = "++"
    fun canWin(s: String): Boolean { return pair in s }
}
class Holder(val game: Game) { val pair = "" }
class Wide : Game() {
    override val pair = "+++"
}
