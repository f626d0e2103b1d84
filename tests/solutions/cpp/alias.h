// expect: wrong board=++-++
#define ROW const Cells
typedef const char *Cells;
template <class Result = bool> auto canWin(ROW row) -> Result { return strstr(row, "++"); }
