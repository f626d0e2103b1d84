// expect: error says='typo_in_a_module.mjs:3' says=SyntaxError
export function canWin(s) {
  return [;
}
