import "./ui/fonts.css";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { followLinks } from "./ui/navigation";

followLinks();
render(<App />, document.getElementById("app") as HTMLElement);
