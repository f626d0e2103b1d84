function canWin(s) {
  return s.includes("++");
}
missing();
