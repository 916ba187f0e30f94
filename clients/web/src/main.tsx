import "./theme.css";
import { render } from "preact";
import { App } from "./App";
import { takeSecrets } from "./reach/arrival";
import { rescueLostFocus } from "./ui/focus";
import { loadWording } from "./wording/language";

takeSecrets();
addEventListener("hashchange", takeSecrets);

const app = document.getElementById("app") ?? document.body;
rescueLostFocus(app);
loadWording().then(() => render(<App />, app));
