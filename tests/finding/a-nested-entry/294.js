function play() {
  const canWin = (s) => s.includes("++");
  console.log(canWin("+++"));
}
