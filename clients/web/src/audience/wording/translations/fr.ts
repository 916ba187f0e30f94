import type { Translation } from "../../../wording/catalogue";
import type english from "../en";

export default {
  "react.title": "Réactions",
  "react.clap": "Applaudir",
  "react.laugh": "Rire",
  "react.wow": "Waouh",
  "react.love": "J’adore",
  "react.scream": "Crier",
  "react.sleepy": "Somnoler",
} satisfies Translation<typeof english>;
