// expect: pass entry=default@2
export default function (s) {
  return [...s].flatMap((_, i) => (s.startsWith("++", i) ? [s.slice(0, i) + "--" + s.slice(i + 2)] : []));
}
