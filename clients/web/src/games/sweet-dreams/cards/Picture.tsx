import { pictureUrl } from "./deck";

/** Always beside its label, so it has no text of its own. */
export function Picture({ name }: { name: string | undefined }) {
  const url = pictureUrl(name);
  return url ? <img class="picture" src={url} alt="" draggable={false} /> : <span class="picture" />;
}
