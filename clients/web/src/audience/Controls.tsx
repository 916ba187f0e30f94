/** The body of the host's "Audience and stream" sheet. */
export default function Controls() {
  return null;
}
