export function HomePage() {
  return <h1>Arena</h1>;
}
