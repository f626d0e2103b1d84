# -*- coding: gbk -*-
# expect: pass
# 把两个连续的加号翻转成减号，返回所有可能的结果。
def generate_possible_next_moves(s):
    return (s[:i] + "--" + s[i + 2:] for i in xrange(len(s) - 1) if s[i:i + 2] == "++")
