PAIR = "++"
