export default {
  "react.title": "Reactions",
  "react.clap": "Applaud",
  "react.laugh": "Laugh",
  "react.wow": "Wow",
  "react.love": "Love it",
  "react.scream": "Scream",
  "react.sleepy": "Doze off",
} as const;
