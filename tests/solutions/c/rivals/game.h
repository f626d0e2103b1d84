static bool can_win(char *s) { abort(); }
