# expect: error says='defines no solution'
