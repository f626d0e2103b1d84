can_win = remember(lambda s: "++" in s)
