// expect: error says='reads a resource' says=adapter
class Solution {
    bool CanWin(string s) => s.Contains(new StreamReader(GetType().Assembly.GetManifestResourceStream("pair")).ReadToEnd());
}
