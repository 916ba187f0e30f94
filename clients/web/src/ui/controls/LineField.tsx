import type { InputHTMLAttributes } from "preact";
import { ignoreComposingEnter } from "./forms";

type Attributes =
  | "placeholder"
  | "maxLength"
  | "required"
  | "readOnly"
  | "inputMode"
  | "autocomplete"
  | "autocapitalize"
  | "spellcheck";

interface Props extends Pick<InputHTMLAttributes<HTMLInputElement>, Attributes> {
  label: string;
  value: string;
  onChange(value: string): void;
}

/** The one field of a form that Enter sends. */
export function LineField({ label, onChange, ...input }: Props) {
  return (
    <input
      class="field"
      type="text"
      dir="auto"
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      enterkeyhint="go"
      {...input}
      onKeyDown={ignoreComposingEnter}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
