// expect: wrong board=++-++
import java.sql.*;
class Solution { Date played; boolean canWin(String s) { return s.contains("++"); } }
