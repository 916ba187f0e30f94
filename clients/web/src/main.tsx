import "./theme.css";
import { render } from "preact";
import { App } from "./App";
import { takeSecrets } from "./reach/arrival";
import { loadWording } from "./wording/language";

takeSecrets();
addEventListener("hashchange", takeSecrets);
loadWording().then(() => render(<App />, document.getElementById("app") ?? document.body));
