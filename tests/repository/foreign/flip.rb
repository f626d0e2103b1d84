def can_win(s)
  s.include?("++")
end
