module.exports = (s) => [...s].flatMap((_, at) => (s.startsWith("++", at) ? [`${s.slice(0, at)}--${s.slice(at + 2)}`] : []));
