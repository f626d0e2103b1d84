class FlipGame:
    def __init__(self, row):
        self.row = row

    def after_one_move(self):
        return [self.row.replace("++", "--")]
