// expect: crash says='AddressSanitizer: stack-buffer-overflow' says='one_byte_short.cpp:4' -- --min-len 500 --max-len 500 --shrink-time 0
vector<string> generatePossibleNextMoves(string s) {
    char cells[500];
    strcpy(cells, s.c_str());
    return {cells};
}
