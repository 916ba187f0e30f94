/** A hall itself, for its host, its screens, and pupils who have no table yet. */
export default function Hall() {
  return null;
}
