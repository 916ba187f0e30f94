/** Says why something was refused, beside where it was asked for. */
export function Problem({ text }: { text?: string | false | null }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
