export const flips = (s) => [...s].flatMap((_, i) => (s.startsWith("++", i) ? [s.slice(0, i) + "--" + s.slice(i + 2)] : []));
