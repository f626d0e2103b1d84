function canIWin(most, goal) {
  const canWin = (used) => used < most + goal;
  return canWin(0);
}
