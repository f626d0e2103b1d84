exports.flips = (s) => [...s].flatMap((_, at) => (s.startsWith("++", at) ? [`${s.slice(0, at)}--${s.slice(at + 2)}`] : [])).filter((state) => state.includes("--"));
