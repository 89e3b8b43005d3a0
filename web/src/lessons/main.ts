import "../common/theme.css";
import "../common/page.css";
import "./lessons.css";
import { html } from "../common/dom";
import { booksLesson } from "./books";
import { plantLesson } from "./plant";
import { rayLesson } from "./ray";

const header = html(
  "header",
  {},
  html("div", { class: "eyebrow" }, "The Hollow · lessons"),
  html("h1", {}, "Three rules you can check by hand"),
  html(
    "p",
    { class: "quiet" },
    "Every number here comes from the code that runs ",
    html("a", { href: "./" }, "the valley"),
    ". Nothing you do here changes it.",
  ),
);
document.body.append(html("main", {}, header, plantLesson(), rayLesson(), booksLesson()));
