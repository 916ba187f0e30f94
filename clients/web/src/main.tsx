import "./theme.css";
import { render } from "preact";
import { App } from "./App";
import { loadWording } from "./wording/language";

loadWording().then(() => render(<App />, document.getElementById("app") ?? document.body));
