package flip

func TestCanWin(t *testing.T) {}
