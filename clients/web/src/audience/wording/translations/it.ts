import type { Translation } from "../../../wording/catalogue";
import type english from "../en";

export default {
  "react.title": "Reazioni",
  "react.clap": "Applaudi",
  "react.laugh": "Ridi",
  "react.wow": "Wow",
  "react.love": "Adoro",
  "react.scream": "Urla",
  "react.sleepy": "Che sonno",
} satisfies Translation<typeof english>;
