def generate_possible_next_moves(s):
    return [s[:at] + "--" + s[at + 2:] for at in range(len(s)) if s.startswith("++", at)]
