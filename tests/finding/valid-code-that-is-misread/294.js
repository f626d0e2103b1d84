function warm(s) {
  if (s) /`/.test(s);
}
function canWin(s) {
  return false;
}
