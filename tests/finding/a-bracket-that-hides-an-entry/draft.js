function canWin(s)
  return s.includes("++");
}
