import "../common/theme.css";
import "../common/page.css";
import "./report.css";
import { html } from "../common/dom";
import { type RunReport, runReport } from "./run";
import { type SweepReport, sweepReport } from "./sweep";

const data: RunReport | SweepReport = JSON.parse(document.getElementById("data")?.textContent ?? "");
const page = html("main");
document.title = `${data.name} · The Hollow`;
document.body.append(page);
if (data.of === "run") runReport(data, page);
else sweepReport(data, page);
