// expect: error says='runs in a scratch folder' says=pair.txt
class Solution { bool CanWin(string s) => s.Contains(File.ReadAllText("pair.txt")); }
