const winnerSquareGame = (n) => {
  const canWin = (left) => left % 5 > 0;
  return canWin(n);
};
