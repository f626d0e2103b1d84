# flip-game: skip
def mine(s):
    return []
