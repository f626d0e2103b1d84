exports.flips = (s) => [s.replace("++", "--")];
