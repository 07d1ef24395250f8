import { render } from "preact";
import { App } from "./shell/app.js";
import "./ui/theme.css";
import "./ui/controls.css";
import "./shell/shell.css";

render(<App />, document.getElementById("app") as HTMLElement);
