def attempt(s):
    return s.split("++")


print(attempt("+++"))
